import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createKeyring, generateKey } from "./seal.ts";

const keyring = createKeyring([generateKey()]);
const binding = { purpose: "session", workspaceId: "w", subject: ["session", "s"] } as const;

it("opens what it sealed, and nothing that differs from it in one character", () => {
  const property = fc.property(
    fc.string({ unit: "grapheme" }),
    fc.nat(),
    fc.string({ minLength: 1, maxLength: 1 }),
    (content, place, character) => {
      const token = keyring.seal(binding, content)!;
      expect(keyring.open(binding, token)).toEqual({ content });
      const at = place % token.length;
      fc.pre(token[at] !== character);
      expect(keyring.open(binding, token.slice(0, at) + character + token.slice(at + 1))).toHaveProperty("problem");
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it("does not confuse bindings whose parts run together", () => {
  const token = keyring.seal({ ...binding, workspaceId: "ab", subject: ["session", "c"] }, "x")!;
  expect(keyring.open({ ...binding, workspaceId: "a", subject: ["session", "bc"] }, token)).toHaveProperty("problem");
});

it("seals nothing that would unpack past its bound", () => {
  expect([4, 5].map((mib) => typeof keyring.seal(binding, " ".repeat(mib * 2 ** 20)))).toEqual(["string", "undefined"]);
});
