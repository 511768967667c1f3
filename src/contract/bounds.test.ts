import { expect, test } from "vitest";
import { dataFaults, MAX_NESTING, schemaValueFaults } from "./bounds.ts";
import { describeFault } from "./fault.ts";

const nested = (levels) => JSON.parse(`${"[".repeat(levels)}1${"]".repeat(levels)}`);

test("ordinary data has no faults", () => {
  expect(dataFaults({ a: [Number.MAX_SAFE_INTEGER, -0.5, "é😀", null, true], b: {} })).toEqual([]);
});

test("numbers and text that cannot be carried are each named by path", () => {
  const data = { ids: [1, 2 ** 53, -(2 ** 63)], "a b": Number.NaN, text: "\ud83d", "\udc00": 1 };
  expect(dataFaults(data).map(describeFault)).toEqual([
    "ids[1]: is an integer past 2^53 and would be rounded: send it as a string",
    "ids[2]: is an integer past 2^53 and would be rounded: send it as a string",
    '["a b"]: must be a finite number',
    "text: is not valid Unicode",
    '["\\udc00"]: has a key that is not valid Unicode',
  ]);
});

test("a schema may state the bounds of int64", () => {
  expect(schemaValueFaults({ maximum: 2 ** 63 })).toEqual([]);
});

test("nesting passes at the limit and is refused past it, however far", () => {
  expect(dataFaults(nested(MAX_NESTING))).toEqual([]);
  for (const levels of [MAX_NESTING + 1, 100_000]) {
    expect(dataFaults(nested(levels))).toEqual([{ path: "", message: "is nested more than 64 levels deep" }]);
  }
});

test("data that contains itself, as YAML anchors allow, is refused", () => {
  const loop: any = {};
  loop.a = loop.b = loop;
  expect(dataFaults(loop)).toHaveLength(1);
});
