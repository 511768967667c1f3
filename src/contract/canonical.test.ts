import * as fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson, sha256Hex } from "./canonical.ts";

test.each([
  ["integer-like keys sort as text", '{"9":1,"10":2,"a":3,"":4}', '{"":4,"10":2,"9":1,"a":3}'],
  ["keys sort by UTF-16 code unit", '{"\ufb01":1,"😀":2,"é":3,"Z":4}', '{"Z":4,"é":3,"😀":2,"\ufb01":1}'],
  [
    "__proto__ and toJSON are plain keys",
    '{"toJSON":"x","__proto__":{"b":1,"a":2}}',
    '{"__proto__":{"a":2,"b":1},"toJSON":"x"}',
  ],
  ["numbers take their shortest form", "[-0,1.50,1e21,1E-7,100.0]", "[0,1.5,1e+21,1e-7,100]"],
  ["a lone surrogate is escaped", '{"\\udc00":"\\ud800"}', '{"\\udc00":"\\ud800"}'],
  ["only what must be is escaped", '"\\u0001\\n\\/\\u2028\\""', '"\\u0001\\n/\u2028\\""'],
])("in canonical JSON %s", (_, text, canonical) => {
  expect(canonicalJson(JSON.parse(text))).toBe(canonical);
});

test("canonical JSON sorts objects of any width and loses nothing", () => {
  const wide = fc.dictionary(fc.string({ unit: "binary" }), fc.integer(), { maxKeys: 400, size: "max" });
  fc.assert(
    fc.property(wide, (value) => {
      const members = Object.keys(value)
        .sort()
        .map((key) => `${JSON.stringify(key)}:${value[key]}`);
      expect(canonicalJson(value)).toBe(`{${members.join()}}`);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("text is hashed as its UTF-8 bytes", () => {
  expect(sha256Hex("abc")).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  expect(sha256Hex("é")).toBe(sha256Hex(new Uint8Array([0xc3, 0xa9])));
});
