import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { describeFault } from "./fault.ts";
import { toFaults } from "./schema-faults.ts";

function judge(schema, data, verbose = false) {
  const validate = new Ajv2020({ allErrors: true, strict: false, verbose }).compile(schema);
  expect(validate(data)).toBe(false);
  return toFaults(validate.errors!, data).map(describeFault);
}
const field = (schema, $defs = {}) => ({ properties: { x: schema }, $defs });
const tagged = (kind, key) => ({
  type: "object",
  properties: { kind: { const: kind }, [key]: { type: "string" } },
  required: ["kind", key],
});

test("a path names the missing or unknown key itself", () => {
  const item = { required: ["name"], additionalProperties: false };
  expect(judge(field({ items: item }), { x: [{ nmae: 1 }] })).toEqual([
    "x[0].name: is required",
    "x[0].nmae: is not a known field",
  ]);
});

test("keys that look like indexes or hold punctuation are quoted", () => {
  expect(judge({ additionalProperties: { type: "string" } }, { 0: 1, "a/b~c": 1 })).toEqual([
    '["0"]: must be a string',
    '["a/b~c"]: must be a string',
  ]);
});

test("an enum lists its values and does not quote the one given", () => {
  expect(judge(field({ enum: ["a", "b", "c"] }), { x: "secret" })).toEqual(['x: must be one of "a", "b", "c"']);
});

test("a value of the wrong type gets one fault", () => {
  expect(judge(field({ type: "string", enum: ["a"] }), { x: 1 })).toEqual(["x: must be a string"]);
});

test("a value that fits no alternative is told what they are", () => {
  const schema = field({ anyOf: [{ type: "string", enum: ["a"] }, { type: "integer" }, { type: "null" }] });
  expect(judge(schema, { x: [] })).toEqual(['x: must be one of "a", an integer, null']);
});

test.each([
  ["inline", tagged("sms", "to"), {}],
  ["behind a reference", { $ref: "#/$defs/a" }, { a: tagged("sms", "to") }],
  [
    "behind a recursive reference",
    { $ref: "#/$defs/a" },
    { a: { ...tagged("sms", "to"), items: { $ref: "#/$defs/a" } } },
  ],
])("a nullable object %s reports only its own faults", (_, schema, $defs) => {
  expect(judge(field({ anyOf: [schema, { type: "null" }] }, $defs), { x: { kind: "sms" } })).toEqual([
    "x.to: is required",
  ]);
});

test("a tagged union reports the alternative that the tag chose, or lists the tags", () => {
  const $defs = { sms: tagged("sms", "to"), mail: tagged("mail", "address") };
  const schema = field({ oneOf: [{ $ref: "#/$defs/sms" }, { $ref: "#/$defs/mail" }] }, $defs);
  expect(judge(schema, { x: { kind: "mail" } })).toEqual(["x.address: is required"]);
  expect(judge(schema, { x: { kind: "fax" } })).toEqual(['x.kind: must be "sms" or "mail"']);
});

test("a choice between required keys names them, and keeps the faults beside it", () => {
  const schema = { not: { required: ["z"] }, oneOf: [{ required: ["a"] }, { required: ["b"] }], required: ["c"] };
  expect(judge(schema, { z: 1 })).toEqual(["is not allowed", "needs a or b", "c: is required"]);
  expect(judge(schema, { a: 1, b: 1, c: 1 })).toEqual(["matches more than one of the allowed forms"]);
});

test("a condition reports only what it demands, once", () => {
  const schema = JSON.parse('{"if": {"required": ["a"]}, "then": {"required": ["b"]}, "required": ["b"]}');
  expect(judge(schema, { a: 1 })).toEqual(["b: is required"]);
});

test("a bad key is reported at the key", () => {
  expect(judge({ propertyNames: { maxLength: 2 } }, { abc: 1 })).toEqual([
    "abc: its name must have at most 2 characters",
  ]);
});

test("a schema may word its own fault", () => {
  expect(judge(field({ pattern: "^a", $comment: "fault: must start with a" }), { x: "b" }, true)).toEqual([
    "x: must start with a",
  ]);
});

test("a refusal stays small however many faults and however long the keys", () => {
  expect(judge({ items: { type: "string" } }, Array(20_000).fill(1))).toHaveLength(50);
  expect(judge({ additionalProperties: false }, { ["k".repeat(100_000)]: 1 })[0]!.length).toBeLessThan(120);
});
