import { describe, expect, test } from "vitest";
import { asInput, load, modelMayWrite, object } from "./fixtures/helpers.ts";

const text = { type: "string" };
const nullableText = { type: ["string", "null"] };
const range = (length) => Array.from({ length }, (_, index) => index);
const formOf = (schema) => load(schema).forModel(asInput);

test("a strict schema lists required properties first and moves other rules into descriptions", () => {
  const properties = {
    tags: { type: "array", items: text, uniqueItems: true, maxItems: 3, title: "Tags" },
    zone: { $ref: "#/definitions/Zone", description: "Where." },
    link: { type: "string", format: "uri", pattern: "^(?!x)", default: "a:b" },
    code: { type: "string", format: "uuid", pattern: "^\\d+$", "x-internal": true },
  };
  const { schema } = load({
    ...object(properties, ["zone", "code"]),
    definitions: { Zone: { const: "eu" }, Unused: {} },
  }).forModel();
  expect(Object.keys(schema.properties)).toEqual(["zone", "code", "link", "tags"]);
  expect(schema).toEqual({
    type: "object",
    properties: {
      zone: { anyOf: [{ $ref: "#/$defs/Zone" }], description: "Where." },
      code: { type: "string", format: "uuid", pattern: "^\\d+$" },
      link: { anyOf: [text, { type: "null" }], description: '(format: "uri", pattern: /^(?!x)/) (default: "a:b")' },
      tags: {
        anyOf: [{ type: "array", maxItems: 3, items: text }, { type: "null" }],
        description: "(uniqueItems: true)",
      },
    },
    required: ["zone", "code", "link", "tags"],
    additionalProperties: false,
    $defs: { Zone: { type: "string", enum: ["eu"] } },
  });
});

test("a non-strict schema keeps its rules and loses what providers refuse", () => {
  const properties = {
    list: { type: "array" },
    name: { type: "string", pattern: "\\p{L}", minLength: 1 },
    next: { $ref: "#" },
  };
  const root = {
    type: "object",
    required: ["name"],
    properties: {
      name: { type: "string", minLength: 1, description: "(pattern: /\\p{L}/)" },
      list: { type: "array", items: {} },
      next: { $ref: "#/$defs/Root" },
    },
  };
  const form = formOf({ $id: "urn:example:a", $comment: "internal", ...object(properties, ["name"]) });
  expect(form).toMatchObject({ strict: false });
  expect(form.schema).toEqual({ ...asInput(root), $defs: { Root: root } });
});

test.each([
  ["null that the host requires", object({ a: nullableText, b: text }, ["a"]), { a: null, b: null }, { a: null }],
  ["a field whose default is null", object({ a: { ...nullableText, default: null } }, []), { a: null }, {}],
  ["null items", object({ a: { type: "array", items: nullableText } }, []), { a: [null] }, { a: [null] }],
  ["an optional enum", object({ a: { enum: ["x", 1] } }, []), { a: null }, {}],
  ["a forbidden property", object({ a: false, b: text }, []), { b: null }, {}],
  [
    "allOf that extends a base",
    { allOf: [{ $ref: "#/$defs/base" }, object({ b: text }, [])], $defs: { base: object({ a: text }) } },
    { a: "", b: null },
    { a: "" },
  ],
  [
    "allOf that narrows a property",
    { allOf: [object({ a: nullableText }, []), object({ a: { enum: ["x"] } }, [])] },
    { a: null },
    {},
  ],
  [
    "a union beside properties",
    { ...object({ a: text, b: text }, []), oneOf: [{ required: ["a"] }, { required: ["b"] }] },
    { a: null, b: "" },
    { b: "" },
  ],
  [
    "a union told apart by its names",
    { anyOf: [object({ a: text, b: text }, []), object({ a: nullableText })] },
    { a: null },
    { a: null },
  ],
  ["a root array", { type: "array", items: object({ a: text }, []) }, [{ a: null }], [{}]],
  [
    "names from Object.prototype",
    object({ toString: text, constructor: text }, []),
    { toString: "a", constructor: null },
    { toString: "a" },
  ],
])("strict mode carries %s", (_, schema, written, restored) => {
  const form = formOf(schema);
  const before = JSON.stringify(written);
  expect(form.strict).toBe(true);
  expect(modelMayWrite(form, written)).toBe(true);
  expect(JSON.stringify(form.restore(written))).toBe(JSON.stringify(restored));
  expect(JSON.stringify(written)).toBe(before);
  expect(load(schema).validate(restored)).toEqual([]);
});

test("a property named __proto__ stays a property", () => {
  const inner = object(JSON.parse('{"__proto__":{"type":"string"}}'), []);
  const form = load({ ...inner, properties: { ...inner.properties, next: { $ref: "#" } } }).forModel();
  expect(Object.keys(form.schema.properties)).toEqual(["__proto__", "next"]);
  const restored = form.restore(JSON.parse('{"__proto__":"a","next":{"__proto__":null,"next":null}}'));
  expect(JSON.stringify(restored)).toBe('{"__proto__":"a","next":{}}');
});

test("restoring leaves a provider's other mistakes for validation to report", () => {
  expect(formOf(object({ a: text, b: text }, ["a"])).restore({ a: null, b: null, c: null })).toEqual({
    a: null,
    c: null,
  });
});

test.each([
  ["any value", {}, 1],
  ["an object without properties", { type: "object" }, { a: 1 }],
  ["an open map", { ...object({}), additionalProperties: text }, { a: "" }],
  ["an object that is open on purpose", { ...object({}), additionalProperties: true }, { a: 1 }],
  ["a required name that is not declared", object({}, ["a"]), { a: 1 }],
  ["an array of anything", { type: "array" }, [1]],
  ["a field where null and absent differ", object({ a: nullableText }, []), { a: null }],
  ["the same behind a $ref", { ...object({ a: { $ref: "#/$defs/a" } }, []), $defs: { a: nullableText } }, {}],
  ["a union where one null has two meanings", { anyOf: [object({ a: text }, []), object({ a: nullableText })] }, {}],
  ["a condition", { ...object({ a: text }), if: { required: ["b"] }, else: false }, { a: "", b: 1 }],
  ["an enum of objects", { enum: [{ a: 1 }] }, { a: 1 }],
  ["a merge that never ends", object({ a: { allOf: [{ $ref: "#" }, object({})] } }, []), { a: {} }],
])("%s is sent non-strict, and keeps its values", (_, schema, value) => {
  const form = formOf(schema);
  expect(form.strict).toBe(false);
  expect(modelMayWrite(form, value)).toBe(true);
  expect(form.restore(value)).toBe(value);
});

test("a root that is no object is strict only when wrapped", () => {
  expect([load(text).forModel().strict, formOf(text).strict]).toEqual([false, true]);
});

describe("the provider's size limits count the wrapper", () => {
  test.each([
    ["levels", 9, (n) => range(n).reduce((a) => object({ a }), text)],
    ["enum values", 1_000, (n) => ({ enum: range(n) })],
    ["characters", 119_995, (n) => ({ const: "x".repeat(n) })],
    ["characters of a large enum", 50, (n) => ({ enum: range(300).map((i) => String(i).padEnd(n, "x")) })],
    [
      "properties",
      49,
      (n) => ({
        ...object(Object.fromEntries(range(100).map((i) => [`p${i}`, text]))),
        anyOf: range(n).map(() => ({ required: [] })),
      }),
    ],
  ])("%s", (_, most, make) => {
    expect([formOf(make(most)).strict, formOf(make(most + 1)).strict]).toEqual([true, false]);
  });
});
