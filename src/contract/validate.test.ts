import { create, toBinary, toJson } from "@bufbuild/protobuf";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { validate } from "../../gen/validators/agent-run-request.js";
import { MAX_CAPABILITIES, MAX_NESTING } from "./bounds.ts";
import { describeFault } from "./fault.ts";
import { AgentRunRequestSchema, EffectClass } from "./messages.ts";
import { readBinaryRequest } from "./read-binary.ts";
import { API_VERSION, requestFaults } from "./validate.ts";

const request = (parts: any = {}) =>
  create(AgentRunRequestSchema, { apiVersion: API_VERSION, runId: "r", workspaceId: "w", modelContext: {}, ...parts });
const judge = (parts) => requestFaults(request(parts)).map(describeFault);
const offering = (...capabilities) => ({ capabilitySnapshot: { capabilities } });
const read = (capabilityId, rest = {}) => ({ capabilityId, effectClass: EffectClass.READ, ...rest });
const withPayload = (safePayload) => ({ modelContext: { recentEvents: [{ type: "t", safePayload }] } });
const attaching = (mediaType, source) => ({
  input: [{ content: { case: "attachment", value: { mediaType, source } } }],
});
const nested = (levels) => JSON.parse(`${'{"a":'.repeat(levels)}1${"}".repeat(levels)}`);
const overTheWire = (bytes) => readBinaryRequest(bytes).faults.map(describeFault);

test("an empty request is told all that it needs", () => {
  expect(requestFaults(create(AgentRunRequestSchema)).map(describeFault)).toEqual([
    "needs model_context (a decision turn) or input (a conversation turn)",
    "api_version: is required",
    "run_id: is required",
    "workspace_id: is required",
  ]);
});

test("limits pass at their lowest values, and an explicit zero is not taken for absent", () => {
  expect(
    judge({ limits: { maxTurns: 1, wallClockMs: 1, outputTokens: 16, toolCalls: 0, costMicrounits: 0n } }),
  ).toEqual([]);
  expect(judge({ limits: { maxTurns: 0, wallClockMs: 2 ** 31, outputTokens: 15 } })).toEqual([
    "limits.max_turns: must be at least 1",
    "limits.wall_clock_ms: must be at most 2147483647",
    "limits.output_tokens: must be at least 16",
  ]);
});

test("capabilities need a known effect and distinct ids, which may hold anything", () => {
  const odd = "é /:".repeat(256);
  expect(judge(offering(read(odd), { capabilityId: "b" }, read(odd), read("c", { effectClass: 99 })))).toEqual([
    "capability_snapshot.capabilities[1].effect_class: is required",
    expect.stringMatching(/^capability_snapshot.capabilities\[3\].effect_class: must be one of "EFFECT_CLASS_READ", /),
    "capability_snapshot.capabilities[2].capability_id: repeats that of item 0",
  ]);
});

test("the number of capabilities is bounded", () => {
  const many = Array.from({ length: MAX_CAPABILITIES }, (_, i) => read(`c${i}`));
  expect(judge(offering(...many))).toEqual([]);
  expect(judge(offering(...many, read("more")))).toEqual([
    "capability_snapshot.capabilities: must have at most 512 items",
  ]);
});

test("aliases and decisions may not repeat, and decisions need their token", () => {
  const subject = { alias: "a", subjectRef: { type: "t", id: "1" } };
  const approvals = [{ interruptionId: "i", approved: true }, { interruptionId: "i" }];
  expect(judge({ relatedSubjects: [subject, subject], approvals })).toEqual([
    "resume_state_ref: is required with approvals",
    "related_subjects[1].alias: repeats that of item 0",
    "approvals[1].interruption_id: repeats that of item 0",
  ]);
});

test.each([
  ["image/png", { case: "data", value: new Uint8Array(1) }, []],
  ["text/plain; charset=utf-8", { case: "url", value: "https://example.com/a" }, []],
  ["png", { case: "data", value: new Uint8Array(1) }, [".media_type: must be a media type, such as image/png"]],
  ["image/png", { case: "data", value: new Uint8Array(0) }, [".data: must be base64, and not empty"]],
  [
    "image/png",
    { case: "url", value: "ftp://example.com/a" },
    [".url: must be an http or https URL of at most 16384 characters"],
  ],
  ["", undefined, [": needs exactly one of data and url", ".media_type: is required"]],
])("an attachment needs a media type and content (%#)", (mediaType, source, expected) => {
  expect(judge(attaching(mediaType, source))).toEqual(expected.map((fault) => `input[0].attachment${fault}`));
});

test("an integer past 2^53 is refused in data and allowed in a schema", () => {
  expect(
    judge({ ...withPayload({ id: 2 ** 60 }), ...offering(read("a", { inputSchema: { maximum: 2 ** 63 } })) }),
  ).toEqual([
    "model_context.recent_events[0].safe_payload.id: is an integer past 2^53 and would be rounded: send it as a string",
  ]);
});

test("impossible times are refused", () => {
  expect(
    judge({
      modelContext: { now: { seconds: 1_800_000_000_000n }, recentEvents: [{ type: "t", occurredAt: { nanos: -1 } }] },
    }),
  ).toEqual([
    "model_context.recent_events[0].occurred_at.nanos: must be from 0 to 999999999",
    "model_context.now: must be a time in the years 1 to 9999",
  ]);
});

test("an unknown binary field is named by its message's path and its number", () => {
  // Field 4, `actor`, holding its id and a varint numbered 15.
  const actor = [0x22, 5, 0x0a, 1, 0x61, 0x78, 1];
  expect(overTheWire(Uint8Array.from([...toBinary(AgentRunRequestSchema, request()), ...actor]))).toEqual([
    expect.stringMatching(/^actor: has unknown field number 15:/),
  ]);
});

test("in binary, data passes at the nesting limit and is refused by path past it", () => {
  const encoded = (levels) => toBinary(AgentRunRequestSchema, request(withPayload(nested(levels))));
  expect(overTheWire(encoded(MAX_NESTING))).toEqual([]);
  for (const levels of [MAX_NESTING + 1, 400]) {
    expect(overTheWire(encoded(levels))).toEqual([
      "model_context.recent_events[0].safe_payload: is nested more than 64 levels deep",
    ]);
  }
  expect(overTheWire(encoded(600))).toEqual(["is nested more than 64 levels deep"]);
});

test("bytes that are cut short are a fault, not an exception", () => {
  expect(overTheWire(toBinary(AgentRunRequestSchema, request()).subarray(0, 5))).toEqual([
    expect.stringMatching(/^is not a binary AgentRunRequest: /),
  ]);
});

test("an endless chain of parents is refused", () => {
  const subjectRef = request({ subjectRun: { subjectRef: { type: "t", id: "1" } } }).subjectRun!.subjectRef!;
  subjectRef.parent = subjectRef;
  expect(judge({ subjectRun: { subjectRef } })).toEqual([expect.stringMatching(/parent: is nested more than 64/)]);
});

test("a flood of empty items gets a short refusal", () => {
  expect(judge({ input: Array(49_000).fill({}) })).toHaveLength(50);
  expect(judge({ input: Array(51_000).fill({}) })).toEqual(["has more than 50000 messages and list items"]);
});

test("the verdict is the schema's verdict on the full JSON form, with or without empty fields", () => {
  const text = fc.constantFrom("x", "x", "x", "x", "");
  const some = (model) => fc.record(model, { requiredKeys: [] });
  const source = fc.constantFrom(
    { case: "url", value: "http://a" },
    { case: "data", value: new Uint8Array(2) },
    undefined,
  );
  const parts = some({
    actor: fc.record({ id: text }),
    modelContext: fc.constantFrom(undefined, { now: { seconds: 5n } }, { decisionSchema: {} }),
    limits: some({ maxTurns: fc.nat(3), toolCalls: fc.nat(1), costMicrounits: fc.bigInt(0n, 2n ** 64n - 1n) }),
    subjectRun: some({ subjectRef: fc.record({ type: text, id: text }) }),
    capabilitySnapshot: some({ capabilities: fc.tuple(fc.record({ capabilityId: text, effectClass: fc.nat(7) })) }),
    input: source.map((chosen) => attaching("a/b", chosen).input),
    approvals: fc.constantFrom([], [{ interruptionId: "i" }]),
    resumeStateRef: text,
  });
  const verdicts = new Set();
  fc.assert(
    fc.property(parts, fc.boolean(), (chosen, alwaysEmitImplicit) => {
      const json = toJson(AgentRunRequestSchema, request(chosen), { useProtoFieldName: true, alwaysEmitImplicit });
      const valid = validate(json);
      verdicts.add(valid);
      expect(judge(chosen).length === 0).toBe(valid);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(verdicts.size).toBe(2);
});
