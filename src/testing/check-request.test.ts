import OpenAI from "openai";
import { afterAll, expect, test } from "vitest";
import { startScriptedProvider } from "./index.ts";

const provider = await startScriptedProvider(() => ({ reasoning: "hm", text: "ok" }));
const client = new OpenAI({ baseURL: provider.url, apiKey: "key", maxRetries: 0 });
afterAll(provider.close);

const user = { role: "user", content: "hi" };
const responses = (request) => client.responses.create({ model: "m", input: [user], ...request });
const chat = (request) => client.chat.completions.create({ model: "m", messages: [user], ...request });
const refused = (asked, cause) =>
  expect(asked).rejects.toMatchObject({ status: 400, message: expect.stringContaining(cause) });

const string = { type: "string" };
const object = (properties, more) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
  ...more,
});
const nested = (levels) => (levels === 0 ? string : object({ a: nested(levels - 1) }));
const names = (count) => Array.from({ length: count }, (_, index) => `n${index}`);
const wide = (count) => object(Object.fromEntries(names(count).map((name) => [name, string])));

/** A schema in each of the four places where strict mode applies. */
const uses = (schema, strict) => [
  () => responses({ tools: [{ type: "function", name: "f", parameters: schema, strict }] }),
  () => responses({ text: { format: { type: "json_schema", name: "f", schema, strict } } }),
  () => chat({ tools: [{ type: "function", function: { name: "f", parameters: schema, strict } }] }),
  () => chat({ response_format: { type: "json_schema", json_schema: { name: "f", schema, strict } } }),
];

test.each([
  ["root must have type 'object'", { type: "array", items: string }],
  ["at #/properties/a, 'additionalProperties' must be false", object({ a: { type: ["object", "null"] } })],
  ["lacks 'a'", object({ a: string }, { required: [] })],
  ["lists 'b'", object({}, { required: ["b"] })],
  ["'oneOf' is not permitted", object({ a: { oneOf: [string] } })],
  ["at #/$defs/d, 'allOf'", object({}, { $defs: { d: { allOf: [string] } } })],
  ["at #/properties/a/anyOf/0, 'not'", object({ a: { anyOf: [{ not: string }] } })],
  ["'if' is not permitted", object({}, { if: string })],
  ["'uniqueItems'", object({ a: { type: "array", items: string, uniqueItems: true } })],
  ["items, format 'uri'", object({ a: { type: "array", items: { ...string, format: "uri" } } })],
  ["must have a 'type'", object({ a: {} })],
  ["is not a type", object({ a: { type: "text" } })],
  ["must be an object", object({ a: true })],
  ["must have 'items'", object({ a: { type: "array" } })],
  ["is not defined", object({ a: { $ref: "#/$defs/constructor" } })],
  ["other keywords", object({ a: { $ref: "#", description: "d" } })],
  ["deeper than 10", nested(11)],
  ["5000 properties", wide(5001)],
  ["1000 enum values", object({ a: { ...string, enum: names(1001) } })],
])("only strict mode refuses a schema with: %s", async (cause, schema) => {
  for (const use of uses(schema, true)) await refused(use(), cause);
  for (const use of uses(schema, false)) expect((await use()).model).toBe("m");
});

test("strict mode takes references, unions, properties named like keywords, and schemas at its limits", async () => {
  const rich = object(
    { oneOf: { $ref: "#/$defs/a~1b" }, format: { anyOf: [{ $ref: "#" }, { type: "null" }] } },
    { $defs: { "a/b": { type: ["string", "null"], format: "date-time", pattern: "^2" } } },
  );
  for (const schema of [rich, nested(10), wide(5000), object({ a: { ...string, enum: names(1000) } })]) {
    for (const use of uses(schema, true)) expect((await use()).model).toBe("m");
  }
});

test.each([
  [["a.b"], "Invalid function name"],
  [["x".repeat(65)], "Invalid function name"],
  [["a", "a"], "Duplicate function name"],
])("tools named %j are refused", async (tools, cause) => {
  await refused(responses({ tools: tools.map((name) => ({ type: "function", name })) }), cause);
  await refused(chat({ tools: tools.map((name) => ({ type: "function", function: { name } })) }), cause);
});

const items = {
  call: { type: "function_call", call_id: "c", name: "f", arguments: "{}" },
  output: { type: "function_call_output", call_id: "c", output: "" },
};
const messages = {
  call: { role: "assistant", tool_calls: [{ id: "c", type: "function", function: { name: "f", arguments: "{}" } }] },
  output: { role: "tool", tool_call_id: "c", content: "" },
};

test.each([
  [["call"], "No tool output found for call c"],
  [["output"], "No tool call found"],
  [["call", "output", "output"], "Duplicate tool output"],
  [["call", "output", "call", "output"], "Duplicate tool call id"],
])("a history of %j is refused", async (history, cause) => {
  await refused(responses({ input: history.map((kind) => items[kind]) }), cause);
  await refused(chat({ messages: history.map((kind) => messages[kind]) }), cause);
});

test("only Chat Completions refuses a message between a call and its output", async () => {
  await refused(chat({ messages: [messages.call, user, messages.output] }), "No tool output found");
  expect((await responses({ input: [items.call, user, items.output] })).output_text).toBe("ok");
});

test("an output limit under the API's minimum is refused", async () => {
  await refused(responses({ max_output_tokens: 15 }), "at least 16");
  await refused(responses({ max_output_tokens: 16.5 }), "integer");
  await refused(chat({ max_tokens: 0 }), "at least 1");
});

test("unstored reasoning goes back only with its encrypted content, and only to its own model", async () => {
  const bare = (await responses({ store: false })).output;
  await refused(responses({ store: false, input: bare }), "needs its encrypted_content");
  const sealed = (await responses({ store: false, include: ["reasoning.encrypted_content"] })).output;
  expect((await responses({ store: false, input: sealed })).output_text).toBe("ok");
  await refused(responses({ store: false, input: sealed, model: "other" }), "a model other than other");
});

test("a malformed request is refused with its cause", async () => {
  await refused(client.post("/responses", { body: [] }), "must be a JSON object");
  await refused(responses({ model: undefined }), "'model'");
  await refused(responses({ input: [null] }), "'input'");
  await refused(chat({ messages: "hi" }), "'messages'");
});
