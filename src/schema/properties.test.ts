import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { toStrictJsonSchema } from "openai/lib/transform";
import { expect, test, vi } from "vitest";
import { asInput, load, modelMayWrite, object } from "./fixtures/helpers.ts";

/** A sample is a schema, a value that fits it, and that value as strict mode has the model write it. */
const leaf = (schema, values) => values.map((value) => ({ schema, value, written: value }));
const { sample } = fc.letrec((tie) => ({
  sample: fc.oneof(
    { maxDepth: 4, depthSize: "large" },
    fc.oneof(
      leaf({ type: "string", maxLength: 20 }, fc.string()),
      leaf({ type: ["integer", "null"] }, fc.option(fc.integer())),
      leaf({ enum: ["a", "b", 3] }, fc.constantFrom("a", "b", 3)),
      leaf({ const: "c" }, fc.constant("c")),
    ),
    tie("sample").map(({ schema, value, written }) => ({
      schema: { type: "array", items: schema },
      value: [value],
      written: [written],
    })),
    { weight: 3, arbitrary: tie("struct") },
    fc.tuple(tie("struct"), tie("struct"), fc.boolean()).map(([chosen, other, first]) => ({
      ...chosen,
      schema: { anyOf: first ? [chosen.schema, other.schema] : [other.schema, chosen.schema] },
    })),
    tie("sample").map((inner) => ({ ...inner, schema: { allOf: [inner.schema], description: "Wrapped." } })),
    fc.tuple(tie("sample"), fc.uuid()).map(([inner, id]) => ({
      ...inner,
      schema: { $id: `urn:uuid:${id}`, $ref: "#/$defs/it", $defs: { it: inner.schema } },
    })),
  ),
  struct: fc
    .uniqueArray(
      fc.tuple(
        fc.constantFrom("a", "7", "constructor"),
        fc.constantFrom("required", "present", "absent"),
        tie("sample"),
      ),
      { selector: ([name]) => name, maxLength: 3 },
    )
    .map((fields) => ({
      schema: object(
        Object.fromEntries(fields.map(([name, , { schema }]) => [name, schema])),
        fields.filter(([, use]) => use === "required").map(([name]) => name),
      ),
      value: Object.fromEntries(
        fields.filter(([, use]) => use !== "absent").map(([name, , { value }]) => [name, value]),
      ),
      written: Object.fromEntries(fields.map(([name, use, { written }]) => [name, use === "absent" ? null : written])),
    })),
}));

function reversed(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(reversed);
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, part]) => [key, reversed(part)])
      .reverse(),
  );
}

test("a valid value survives the model's form and restoring", () => {
  const seen = { strict: 0, loose: 0 };
  fc.assert(
    fc.property(sample, ({ schema, value, written }) => {
      const form = load(schema).forModel(asInput);
      seen[form.strict ? "strict" : "loose"]++;
      expect(modelMayWrite(form, form.strict ? written : value)).toBe(true);
      expect(form.restore(form.strict ? written : value)).toEqual(value);
      expect(load(schema).validate(value)).toEqual([]);
      if (form.strict) expect(toStrictJsonSchema(form.schema)).toEqual(form.schema);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(Math.min(seen.strict, seen.loose)).toBeGreaterThan(20);
});

test("the order of a schema's keys never changes the bytes for the model", async () => {
  // A second copy of the module has a cache of its own, as another replica would.
  vi.resetModules();
  const replica = await import("./host-schema.ts");
  fc.assert(
    fc.property(sample, ({ schema }) => {
      const theirs = replica.loadHostSchema(reversed(schema)).schema;
      expect(theirs).not.toBe(load(schema));
      expect(JSON.stringify(theirs.forModel(asInput).schema)).toBe(
        JSON.stringify(load(schema).forModel(asInput).schema),
      );
    }),
    { seed: 2, numRuns: 200 },
  );
});

test("validation agrees with a plain ajv that reads the original", () => {
  fc.assert(
    fc.property(sample, sample, ({ schema, written }, other) => {
      // ajv cannot follow a `$ref` that stands beside an embedded `$id`.
      fc.pre(!JSON.stringify(schema).includes("$id"));
      const plain = new Ajv2020({ strict: false, meta: false, validateSchema: false, ownProperties: true }).compile(
        schema,
      );
      for (const value of [written, other.value]) expect(load(schema).validate(value).length === 0).toBe(plain(value));
    }),
    { seed: 3, numRuns: 100 },
  );
});
