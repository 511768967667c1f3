import { fromJson, toJson } from "@bufbuild/protobuf";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { describeFault } from "./fault.ts";
import {
  AgentRunPreviewSchema,
  AgentRunRequestSchema,
  CapabilityDescriptorSchema,
  EffectClass,
  InvokeResponseSchema,
} from "./messages.ts";
import { readMessage, readRequest } from "./read-json.ts";
import { API_VERSION } from "./validate.ts";

const BASE = { api_version: API_VERSION, run_id: "r", workspace_id: "w", model_context: {} };
const FULL = {
  ...BASE,
  actor: { id: "u", role_version: 2 },
  subject_run: { subject_ref: { type: "agent", id: "1", parent: { type: "team", id: "2" } } },
  model_context: {
    recent_events: [{ type: "t", occurred_at: "2026-09-04T12:00:00.5+02:00", safe_payload: { camelKey: [1, null] } }],
    human_directives: ["a", "b"],
  },
  capability_snapshot: { capabilities: [{ capability_id: "c", effect_class: "EFFECT_CLASS_SEND", approval_mode: 3 }] },
  limits: { max_turns: "3", tool_calls: 0, cost_microunits: "18446744073709551615" },
  input: [{ text: "" }, { attachment: { media_type: "image/png", data: "AQI=" } }],
  tracing: { disable_provider_upload: true },
  session: null,
};
const judge = (parts) => readRequest({ ...BASE, ...parts }).faults.map(describeFault);

test("a valid request reads as protobuf-es reads it, in either spelling", () => {
  const message = fromJson(AgentRunRequestSchema, FULL);
  expect(readRequest(FULL)).toEqual({ message, faults: [] });
  expect(readRequest(toJson(AgentRunRequestSchema, message))).toEqual({ message, faults: [] });
});

test.each([
  [InvokeResponseSchema, { result: null }],
  [InvokeResponseSchema, { result: { a: [1] } }],
  [AgentRunPreviewSchema, { input: [{ role: "user" }] }],
])("values and lists of structs read as protobuf-es reads them (%#)", (schema, json) => {
  expect(readMessage(schema, json)).toEqual({ message: fromJson(schema, json), faults: [] });
});

test("faults of reading and of the rules come together, each once and by its snake_case path", () => {
  expect(
    judge({
      run_id: 7,
      workspaceId: "again",
      colour: "red",
      actor: { id: "u", roleVersion: -1, name: "n" },
      model_context: { human_directives: "one", decision_schema: [] },
      limits: { max_turns: 0, cost_microunits: 2 ** 60 },
      input: ["hi", { text: "a", attachment: {} }, { text: 1 }, {}],
    }),
  ).toEqual([
    "run_id: must be a string",
    "model_context.human_directives: must be a list",
    "model_context.decision_schema: must be an object",
    "workspace_id: is also given as workspaceId",
    "colour: is not a known field",
    "actor.role_version: must be a whole number from 0 to 4294967295",
    "actor.name: is not a known field",
    "limits.cost_microunits: is an integer past 2^53 and would be rounded: send it as a string",
    "input[0]: must be an object",
    "input[1].attachment: cannot be given with text",
    "input[2].text: must be a string",
    "limits.max_turns: must be at least 1",
    "input[3]: needs exactly one of text and attachment",
  ]);
});

test("a value that could not be read is not also reported missing", () => {
  expect(judge({ model_context: "text" })).toEqual(["model_context: must be an object"]);
  expect(readRequest([]).faults).toEqual([{ path: "", message: "must be an object" }]);
});

test("short enum values are taken in any case, but only where asked for", () => {
  const read = (effect_class, shortEnums) => readMessage(CapabilityDescriptorSchema, { effect_class }, { shortEnums });
  for (const name of ["mutate", "Mutate", "effect_class_mutate", "EFFECT_CLASS_MUTATE"]) {
    expect(read(name, true).message.effectClass).toBe(EffectClass.MUTATE);
  }
  expect(read("write", true).faults[0]!.message).toBe(
    'must be one of "read", "draft", "send", "mutate", "launch", "handoff"',
  );
  for (const value of ["mutate", 99]) expect(read(value, false).faults[0]!.message).toContain('"EFFECT_CLASS_MUTATE"');
});

test.each(["2026-02-30T00:00:00Z", "2026-09-04", "2026-09-04T12:00:00", 1_800_000_000])("%s is not a time", (now) => {
  expect(judge({ model_context: { now } })).toEqual([
    "model_context.now: must be an RFC 3339 time, such as 2026-09-04T12:00:00Z",
  ]);
});

test("data passes at the nesting limit and is refused by path past it, however far", () => {
  const nested = (key, levels) => JSON.parse(`${`{"${key}":`.repeat(levels)}null${"}".repeat(levels)}`);
  expect(judge({ model_context: { decision_schema: nested("not", 64) } })).toEqual([]);
  for (const levels of [65, 100_000]) {
    expect(judge({ model_context: { decision_schema: nested("not", levels) } })).toEqual([
      "model_context.decision_schema: is nested more than 64 levels deep",
    ]);
    expect(judge({ subject_run: { subject_ref: nested("parent", levels) } })[0]).toMatch(
      /parent: is nested more than 64/,
    );
  }
});

test("a flood of faults gets a short refusal", () => {
  expect(judge({ input: Array(100_000).fill(1) })).toHaveLength(50);
});

test("whatever replaces a part of a request, it is refused or read as protobuf-es reads it", () => {
  const places = (value, path: string[] = []) =>
    Object.entries(value ?? {}).flatMap(([key, child]) => [
      [...path, key],
      ...(typeof child === "object" ? places(child, [...path, key]) : []),
    ]);
  fc.assert(
    fc.property(fc.constantFrom<string[]>(...places(FULL)), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
      const json = structuredClone(FULL);
      path.slice(0, -1).reduce((parent, key) => parent[key], json)[path.at(-1)!] = value;
      const { message, faults } = readMessage(AgentRunRequestSchema, json);
      if (faults.length === 0) expect(message).toEqual(fromJson(AgentRunRequestSchema, json));
      else expect(readRequest(json).faults).toEqual(expect.arrayContaining(faults));
    }),
    { seed: 1, numRuns: 1000 },
  );
});
