import * as fc from "fast-check";
import { expect, test } from "vitest";
import { toolNames } from "./tool-names.ts";

test("ids that fit keep a readable name", () => {
  expect(toolNames(["contacts.find", "crm/v2:add-note", "créer", "x".repeat(64)])).toEqual([
    "contacts_find",
    "crm_v2_add_note",
    "creer",
    "x".repeat(64),
  ]);
});

test("only colliding, taken, over-long and unreadable ids get a suffix", () => {
  const names = toolNames(["a.b", "a-b", "search", "y".repeat(65), "検索", "ok"], new Set(["search"]));
  expect(names.map((name) => name.replace(/_[0-9a-f]{8}$/, "+"))).toEqual([
    "a_b+",
    "a_b+",
    "search+",
    `${"y".repeat(55)}+`,
    "tool+",
    "ok",
  ]);
});

test("an id that spells another's suffixed name keeps it", () => {
  const [suffixed] = toolNames(["a.b", "a-b"]);
  const names = toolNames(["a.b", "a-b", suffixed]);
  expect(names[2]).toBe(suffixed);
  expect(new Set(names).size).toBe(3);
});

test("any ids get distinct valid names, whatever their order", () => {
  const id = fc.oneof(
    fc.string({ unit: fc.constantFrom(..."a._-"), maxLength: 3 }),
    fc.string({ unit: "binary", maxLength: 90, size: "max" }),
  );
  fc.assert(
    fc.property(fc.uniqueArray(id, { maxLength: 30, size: "max" }), (ids) => {
      const names = toolNames(ids, new Set(["a"]));
      expect(new Set([...names, "a"]).size).toBe(ids.length + 1);
      for (const name of names) expect(name).toMatch(/^\w{1,64}$/);
      expect(toolNames(ids.toReversed(), new Set(["a"]))).toEqual(names.toReversed());
    }),
    { seed: 1 },
  );
});
