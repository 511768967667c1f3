import { describe, expect, test } from "vitest";
import { describeFault } from "../contract/fault.ts";
import { asInput, load, modelMayWrite, object, refusal } from "./fixtures/helpers.ts";

const text = { type: "string" };
const range = (length) => Array.from({ length }, (_, index) => index);
const named = (length, make) => Object.fromEntries(range(length).map((index) => [`d${index}`, make(index)]));
const faultsOf = (schema, value) => load(schema).validate(value).map(describeFault);

describe("loading", () => {
  test("equal content in any key order is one object, which later changes to the source do not reach", () => {
    const source = { type: "string", maxLength: 3 };
    const schema = load(source);
    source.maxLength = 9;
    expect(load({ maxLength: 3, type: "string" })).toBe(schema);
    expect(schema.validate("abcd")).toHaveLength(1);
    expect(schema.forModel(asInput)).toBe(schema.forModel(asInput));
  });

  test.each([
    ["count", 2_048, ""],
    ["bytes", 21, "x".repeat(200_000)],
  ])("the cache is bounded by %s", (title, count, description) => {
    const first = load({ title });
    for (const index of range(count)) load({ const: index, description });
    expect(load({ title })).not.toBe(first);
  });

  test("two schemas may share an $id, and neither sees the other", () => {
    const $id = "urn:example:shared";
    expect(faultsOf({ $id, type: "string" }, "a")).toEqual([]);
    expect(faultsOf({ $id, type: "number" }, 1)).toEqual([]);
    expect(refusal({ $ref: $id })).toEqual([expect.stringContaining("$ref: points outside this schema")]);
  });

  test("all faults are listed at once, each at its path", () => {
    const properties = {
      a: { type: "text" },
      b: { pattern: "(" },
      c: 5,
      d: { $ref: "#/$defs/gone" },
      e: { items: [{ enum: [] }] },
    };
    expect(refusal({ properties, required: true, patternProperties: { "[": true } })).toEqual([
      'patternProperties["["]: is not a usable regular expression: Unterminated character class',
      "properties.a.type: must be one of string, number, integer, boolean, object, array, null, or an array of them",
      "properties.b.pattern: is not a usable regular expression: Unterminated group",
      "properties.c: must be a schema: an object, true or false",
      "properties.e.items[0].enum: must be an array with at least one value",
      "required: must be an array of property names",
      'properties.d.$ref: points to no subschema: "#/$defs/gone"',
    ]);
  });

  test.each([
    "http://json-schema.org/draft-07/schema#",
    "https://json-schema.org/draft-07/schema",
    "http://json-schema.org/draft-06/schema",
    "https://json-schema.org/draft/2019-09/schema",
    "http://json-schema.org/draft/2020-12/schema#",
  ])("%s is understood", ($schema) => {
    expect(faultsOf({ $schema, ...text }, 1)).toHaveLength(1);
  });

  test.each([
    ["an unknown dialect", { $schema: "urn:example:dialect" }, "$schema: must be the URI"],
    ["a remote $ref", { items: { $ref: "http://127.0.0.1:1/a.json" } }, "items.$ref: points outside"],
    ["a relative $ref", { $ref: "other.json#/a" }, "nothing is fetched"],
    ["a $ref to an inherited key", { $ref: "#/__proto__" }, "points to no subschema"],
    ["a $ref to a disputed $id", { $ref: "a", $defs: { x: { $id: "a" }, y: { $id: "a", ...text } } }, "two different"],
    ["$dynamicRef", { $dynamicRef: "#a" }, "$dynamicRef: is not supported"],
    ["a $ref to itself", { $ref: "#" }, "$ref: refers back to itself"],
    ["a loop through a union", object({ a: { anyOf: [text, { $ref: "#/properties/a" }] } }), "refers back to itself"],
    ["a flag inside a pattern", { pattern: "a(?i:b)" }, "(?i: is not supported"],
    ["an escape that would be misread", { pattern: "\\Qa.b\\E" }, "pattern: is not a usable"],
    ["a huge pattern", { pattern: "a".repeat(4_097) }, "longer than 4096"],
    ["a huge schema", { description: "é".repeat(140_000) }, "the limit is 262144"],
    ["deep nesting", range(20_000).reduce((items) => ({ items }), {}), "more than 64 levels"],
    ["too many subschemas", object(named(5_000, () => ({}))), "more than 5000 subschemas"],
    [
      "a long name above many subschemas",
      object({ ["k".repeat(10_000)]: object(named(60, () => text)) }),
      "paths of more than 500000",
    ],
    ["a huge $id", { $id: "a".repeat(513) }, "$id: must be a URI of at most 512"],
    ["too many branches", { oneOf: range(1_001).map(() => text) }, "1 to 1000 schemas"],
    [
      "a long chain of $ref",
      { $ref: "#/$defs/d0", $defs: { ...named(999, (i) => ({ $ref: `#/$defs/d${i + 1}` })), d999: text } },
      "counted through $ref",
    ],
  ])("%s is refused", (_, schema, reason) => {
    expect(refusal(schema)).toEqual([expect.stringContaining(reason)]);
  });
});

test.each([
  ["$defs", "#/$defs/a"],
  ["definitions", "#/definitions/a"],
  ["a pointer into properties", "#/properties/first"],
  ["a pointer into a vendor's keyword", "#/components/0"],
  ["an escaped pointer", "#/$defs/a~1b%20%5Bc%5D"],
  ["an unescaped pointer", "#/$defs/100%"],
  ["an anchor", "#code"],
  ["a draft-07 anchor", "#old"],
  ["the schema's own $id", "https://example.com/s/root.json#/$defs/a"],
  ["an embedded $id", "part.json"],
])("a $ref by %s holds in validation and in the wrapped schema", (_, $ref) => {
  const code = { enum: ["ok"] };
  const schema = load({
    $id: "https://example.com/s/root.json",
    ...object({ first: code, second: { $ref } }),
    components: [code],
    definitions: { a: code, b: { $id: "#old", ...code } },
    $defs: {
      a: code,
      "a/b [c]": code,
      "100%": code,
      c: { $anchor: "code", ...code },
      d: { $id: "part.json", $ref: "#/$defs/z", $defs: { z: code } },
    },
  });
  for (const second of ["ok", "no"]) {
    expect(schema.validate({ first: "ok", second }).length === 0).toBe(second === "ok");
    expect(modelMayWrite(schema.forModel(asInput), { first: "ok", second })).toBe(second === "ok");
  }
});

describe("validation", () => {
  const json = JSON.parse;
  test.each([
    ["a known format", { format: "email" }, "a@example.com", "a"],
    ["an unknown format", { format: "constructor", ...text }, "a", 1],
    ["vendor keywords", { "x-go": { type: 5 }, id: "a", discriminator: "k", ...text }, "a", 1],
    ["$async", { $async: true, ...text }, "a", 1],
    ["nullable", { nullable: true, enum: ["a"] }, null, "b"],
    ["a flag for an exclusive bound", { maximum: 1, exclusiveMaximum: true }, 0, 1],
    ["draft-07 tuples", { items: [text], additionalItems: false }, ["a"], ["a", "b"]],
    ["dependencies on names", { dependencies: { a: ["b"] } }, { a: 1, b: 1 }, { a: 1 }],
    ["dependencies on schemas", { dependencies: { a: { required: ["b"] } } }, { b: 1 }, { a: 1 }],
    ["oneOf's exclusivity", { oneOf: [{ type: "number" }, { type: "integer" }] }, 1.5, 1],
    ["a $ref under not", { not: { $ref: "#/$defs/a" }, $defs: { a: text } }, 1, "a"],
    [
      "unevaluatedProperties",
      { $ref: "#/$defs/a", $defs: { a: object({ a: text }) }, unevaluatedProperties: false },
      { a: "" },
      { a: "", constructor: 1 },
    ],
    ["a decimal multipleOf", { multipleOf: 0.01 }, 19.99, 19.991],
    ["a multipleOf of large numbers", { multipleOf: 0.3 }, 3e30, 1e30],
    ["a number that overflowed", { type: "number" }, 1, json("1e999")],
    [
      "uniqueItems in any key order",
      { uniqueItems: true },
      [1, "1", { a: 1 }],
      [
        { a: 1, b: 2 },
        { b: 2, a: 1 },
      ],
    ],
    ["a required constructor", object({ constructor: true }), { constructor: 1 }, {}],
    ["an optional toString", object({ toString: text }, []), {}, { toString: 1 }],
    ["a constant with a constructor", { const: { constructor: {} } }, { constructor: {} }, {}],
    ["an enum of objects", { enum: [1, { constructor: [] }] }, { constructor: [] }, {}],
    [
      "a __proto__ property",
      { ...object(json('{"__proto__":{"type":"string"}}')), additionalProperties: false },
      json('{"__proto__":"a"}'),
      json('{"__proto__":1}'),
    ],
    ["a required __proto__", { required: ["__proto__"] }, json('{"__proto__":1}'), {}],
    ["a pattern valid only without u", { pattern: "^[\\w-.]+{$" }, "a-.{", "a b{"],
    ["a Unicode class beside a needless escape", { pattern: "^\\p{L}\\-\\pN$" }, "é-1", "p{L}-pN"],
    ["Go's flags, names and anchors", { pattern: "(?im)\\A(?P<word>[[:alpha:]]+)\\x{21}\\z" }, "Hi!", "Hi!\nx"],
    ["an escaped backslash before z", { pattern: "^\\\\z$" }, "\\z", "\\"],
  ])("honours %s", (_, schema, valid, invalid) => {
    expect(faultsOf(schema, valid)).toEqual([]);
    expect(faultsOf(schema, invalid)).not.toEqual([]);
  });

  test("neither fills a default nor coerces", () => {
    const value = { n: "1" };
    expect(faultsOf(object({ n: { type: "number" }, d: { default: 1 } }, []), value)).toHaveLength(1);
    expect(value).toEqual({ n: "1" });
  });

  test("reports only the branch that the discriminator names, through nested references", () => {
    const branch = (kind, to) => object({ kind: { const: kind }, to: { $ref: `#/$defs/${to}` } });
    const $defs = { a: branch("a", "text"), b: branch("b", "count"), text, count: { type: "integer", minimum: 1 } };
    const union = { oneOf: [{ $ref: "#/$defs/a" }, { $ref: "#/$defs/b" }] };
    expect(faultsOf({ items: union, $defs }, [{ kind: "b", to: 0 }])).toEqual([
      expect.stringMatching(/^\[0\]\.to: .*1/),
    ]);
  });

  test("checks a long array for duplicates in one pass", () => {
    expect(
      faultsOf(
        { uniqueItems: true },
        range(30_000).map((id) => ({ id })),
      ),
    ).toEqual([]);
  });

  const twice = (i) => ({ anyOf: [{ $ref: `#/$defs/d${i + 1}` }, { $ref: `#/$defs/d${i + 1}` }] });
  test.each([
    ["a catastrophic pattern", { pattern: "^(a+)+$" }, `${"a".repeat(50)}!`, "aa"],
    ["a catastrophic property pattern", { patternProperties: { "^(a+)+$": text } }, { [`${"a".repeat(50)}!`]: 1 }, {}],
    ["a slow format", { format: "url" }, `http://${":".repeat(500_000)}`, "http://example.com"],
    ["an exponential union", { $ref: "#/$defs/d0", $defs: { ...named(40, twice), d40: text } }, 1, "a"],
    [
      "an exponential recursion",
      { type: "array", allOf: [{ items: { $ref: "#" } }, { items: { $ref: "#" } }] },
      range(60).reduce((inner) => [inner], []),
      [[]],
    ],
  ])("stops %s with a fault, and still works afterwards", (_, schema, slow, valid) => {
    expect(faultsOf(schema, slow)).toEqual([expect.stringContaining("could not be checked within 250 ms")]);
    expect(faultsOf(schema, valid)).toEqual([]);
    expect(JSON.stringify(load(schema).forModel(asInput).schema).length).toBeLessThan(10_000);
  });

  test("refuses a value that is nested too deeply, also after restoring it", () => {
    const schema = load(object({ next: { $ref: "#" } }, []));
    const deep = schema.forModel().restore(range(50_000).reduce((next) => ({ next }), {}));
    expect(schema.validate(deep)).toEqual([{ path: "", message: "is nested more than 64 levels deep" }]);
  });
});
