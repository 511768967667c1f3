import { tool } from "@openai/agents-core";
import { toStrictJsonSchema } from "openai/lib/transform";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { asInput, load, modelMayWrite } from "./fixtures/helpers.ts";
// As emitted by Pydantic 2.14, invopop/jsonschema 0.14 and google/jsonschema-go 0.4.
import invopop from "./fixtures/invopop.json" with { type: "json" };
import google from "./fixtures/jsonschema-go.json" with { type: "json" };
import pydantic from "./fixtures/pydantic.json" with { type: "json" };

const Task = z.object({
  owner: z.email(),
  due: z.iso.datetime().optional(),
  link: z.url().optional(),
  price: z.number().positive().multipleOf(0.01).nullable(),
  route: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("sms"), to: z.string().optional() }),
    z.object({ kind: z.literal("email"), to: z.string().nullable() }),
  ]),
  get subtasks() {
    return z.array(Task).optional();
  },
});
const Patch = z.object({
  note: z.string().nullish(),
  labels: z.record(z.string(), z.int()),
  at: z.tuple([z.string(), z.number()]),
});
const targets = ["draft-2020-12", "draft-07", "draft-04", "openapi-3.0"];
const task = { owner: "ops@example.com", price: 19.5, route: { kind: "sms" } };
const strictTask = { ...task, due: null, link: null, route: { kind: "sms", to: null }, subtasks: null };
const id = "6f1c2a4e-8d3b-4c5a-9e7f-0a1b2c3d4e5f";

const strictCases = [
  {
    name: "Pydantic's discriminated union and defaults",
    schema: pydantic.message,
    written: {
      route: { kind: "email", to: "a", cc: null, subject: null },
      body: "Hi",
      link: null,
      price: 2,
      send_at: null,
      tags: ["x"],
      tone: null,
    },
    valid: { route: { kind: "email", to: "a" }, body: "Hi", price: 2, tags: ["x"] },
    invalid: { route: { kind: "sms", to: "12" }, body: "Hi", link: "no uri", tags: ["x", "x"] },
    paths: ["link", "route.to", "tags"],
  },
  {
    name: "Pydantic's recursive model",
    schema: pydantic.plan,
    written: { name: "a", note: null, steps: [{ name: "b", note: "n", steps: null }] },
    valid: { name: "a", steps: [{ name: "b", note: "n" }] },
    invalid: { name: "a", steps: [{ steps: [{ name: 1 }] }] },
    paths: ["steps[0].name", "steps[0].steps[0].name"],
  },
  {
    name: "invopop's root reference",
    schema: invopop.message,
    written: { route: { kind: "k", to: "t", cc: null }, body: "", fallback: null, retries: 0, send_at: null },
    valid: { route: { kind: "k", to: "t" }, body: "", retries: 0 },
    invalid: { route: { kind: "k", to: "t", x: 1 }, body: "", send_at: "tomorrow" },
    paths: ["route.x", "send_at"],
  },
  ...targets.map((target) => ({
    name: `zod's ${target}`,
    schema: z.toJSONSchema(Task, { target }),
    written: { ...strictTask, subtasks: [{ ...strictTask, price: null, route: { kind: "email", to: null } }] },
    valid: { ...task, subtasks: [{ ...task, price: null, route: { kind: "email", to: null } }] },
    invalid: { ...task, price: 0, subtasks: [{ ...task, price: 0.001 }] },
    paths: ["price", "subtasks[0].price"],
  })),
];

const looseCases = [
  {
    name: "Pydantic's tuple and dict",
    schema: pydantic.record,
    valid: { id, point: [1, 2], extra: { a: null } },
    invalid: { id: "1", point: [1, "2"], extra: {} },
    paths: ["id", "point[1]"],
  },
  {
    name: "invopop's nullable field and Go pattern",
    schema: invopop.plan,
    valid: { name: "Call Back", note: null, steps: [{ name: "x" }] },
    invalid: { name: "a", steps: [{ name: "1" }] },
    paths: ["steps[0].name"],
  },
  {
    name: "invopop's map and any",
    schema: invopop.record,
    valid: { id, extra: { a: 1 }, raw: [null] },
    invalid: { id, extra: [] },
    paths: ["extra"],
  },
  {
    name: "jsonschema-go's optional pointers",
    schema: google.message,
    valid: { route: { kind: "k", to: "t" }, body: "", fallback: null },
    invalid: { route: { kind: "k" }, body: "", retries: 256 },
    paths: ["retries", "route.to"],
  },
  {
    name: "jsonschema-go's map and any",
    schema: google.record,
    valid: { id, extra: { a: 1 }, raw: 1 },
    invalid: { id, extra: {}, blob: [-1] },
    paths: ["blob[0]"],
  },
  ...targets.map((target) => ({
    name: `zod's ${target} record and tuple`,
    schema: z.toJSONSchema(Patch, { target }),
    valid: { note: null, labels: { a: 1 }, at: ["x", 1] },
    invalid: { labels: { a: 1.5 }, at: ["x", true] },
    paths: ["at[1]", "labels.a"],
  })),
];

describe.each([...strictCases, ...looseCases])("$name", ({ schema, written, valid, invalid, paths }) => {
  test("is checked, with each fault at its path", () => {
    expect(load(schema).validate(valid)).toEqual([]);
    expect(
      [
        ...new Set(
          load(schema)
            .validate(invalid)
            .map(({ path }) => path),
        ),
      ].sort(),
    ).toEqual(paths);
  });

  test(`reaches the model ${written ? "strict" : "non-strict"}, and its value comes back`, () => {
    const form = load(schema).forModel(asInput);
    expect(form.strict).toBe(written !== undefined);
    expect(modelMayWrite(form, written ?? valid)).toBe(true);
    expect(form.restore(written ?? valid)).toEqual(valid);
    expect(JSON.stringify(form.schema)).not.toMatch(/"(\$schema|\$id|definitions|discriminator|nullable)"/);
    expect(load(schema).forModel().schema.type).toBe("object");
  });
});

test.each(strictCases)("the SDK and the OpenAI client find nothing to change in $name", ({ schema }) => {
  const parameters = load(schema).forModel(asInput).schema;
  expect(tool({ name: "t", description: "", parameters, strict: true, execute: () => "" }).parameters).toEqual(
    parameters,
  );
  expect(toStrictJsonSchema(parameters)).toEqual(parameters);
});
