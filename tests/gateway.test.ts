import { Code, ConnectError } from "@connectrpc/connect";
import { expect, it } from "vitest";
import { InvokeRequestSchema } from "../src/contract/messages.ts";
import { host, json, start } from "./support/harness.ts";
import { action, CONTACT, call, calls, decision, final, LOOKUP, lookup, object, told } from "./support/requests.ts";

const script = () => [calls({ ...lookup("renewal"), id: "call_a" }), final()];
const withLookup = (change: any) => decision({ capabilities: [{ ...LOOKUP, ...change }] });
const fail = (code: Code) => () => Promise.reject(new ConnectError("workspace-91c2 is sad", code));

it("sends a read with the ids that the model never saw, and the gateway's token", async () => {
  const gateway = await host(() => ({ result: { plan: "pro" }, evidenceRef: "ev:1" }));
  const t = await start(script(), { runtime: { gateway: { url: gateway.url, token: "gateway-secret" } } });
  const request = decision();
  const result = await t.run(request);
  expect(json(InvokeRequestSchema, gateway.calls[0])).toEqual({
    ...{ run_id: request.run_id, call_id: "call_a", workspace_id: request.workspace_id, actor: request.actor },
    ...{ goal_id: "goal-c410", subject_run: request.subject_run, correlation: request.correlation, target: CONTACT },
    ...{ capability_snapshot_id: "snapshot-a9f0", capability_id: "contacts.lookup", capability_version: 1 },
    input: { query: "renewal" },
  });
  expect(gateway.headers[0]!.get("authorization")).toBe("Bearer gateway-secret");
  expect(told(t.provider.calls[1])).toEqual([{ evidence_ref: "ev:1", result: { plan: "pro" } }]);
  expect(result.tool_observations).toMatchObject([
    { call_id: "call_a", tool: "contacts.lookup", agent: "manager", evidence_ref: "ev:1" },
  ]);
});

it("gives a refusal to the model, and masks a sensitive value that it quotes", async () => {
  const t = await start(script(), { gateway: () => ({ refusal: "renewal is off limits" }) });
  const result = await t.run(withLookup({ sensitive_fields: ["query"] }));
  expect(told(t.provider.calls[1])).toEqual([{ refused: "renewal is off limits" }]);
  expect(result.tool_observations[0]).toMatchObject({
    outcome: "TOOL_OUTCOME_REFUSED",
    output: '{"refused":"[MASKED] is off limits"}',
  });
});

it("gives the model the code of a declined read, without the host's message", async () => {
  const t = await start(script(), { gateway: fail(Code.PermissionDenied) });
  await t.run(decision());
  expect(told(t.provider.calls[1])).toEqual([{ refused: "permission denied" }]);
});

it.each([
  [{ seats: "many" }, "result.seats"],
  [{ seats: 2 ** 60 }, "as a string"],
])("withholds the result %j and warns the host", async (value, cause) => {
  const t = await start(script(), { gateway: () => ({ result: value, evidenceRef: "ev:1" }) });
  const result = await t.run(withLookup({ result_schema: object({ seats: { type: "integer" } }) }));
  expect(told(t.provider.calls[1])).toEqual([{ error: expect.stringContaining("withheld") }]);
  expect(result.warnings).toEqual([expect.stringContaining(cause)]);
});

it("retries an unavailable gateway once", async () => {
  let attempts = 0;
  const t = await start(script(), { gateway: () => (attempts++ === 0 ? fail(Code.Unavailable)() : { result: 1 }) });
  expect((await t.run(decision())).status).toBe("RUN_STATUS_COMPLETED");
  expect(t.gateway.calls.map(({ callId }) => callId)).toEqual(["call_a", "call_a"]);
});

it.each([
  ["is unavailable", fail(Code.Unavailable), {}, 2, true],
  ["is unavailable and retry_class is never", fail(Code.Unavailable), { retry_class: "never" }, 1, true],
  ["outlasts the capability's timeout", () => new Promise<never>(() => {}), { timeout_ms: 300 }, 2, true],
  ["refuses our token", fail(Code.Unauthenticated), {}, 1, undefined],
])("fails the turn where the gateway %s", async (_name, gateway, change, attempts, retryable) => {
  const t = await start(script(), { gateway });
  const result = await t.run(withLookup(change));
  expect([result.error.kind, result.error.retryable]).toEqual(["ERROR_KIND_GATEWAY_UNAVAILABLE", retryable]);
  expect(t.gateway.calls).toHaveLength(attempts);
  expect(result).toMatchObject({ usage: { model_calls: 1 }, tool_observations: [{ outcome: "TOOL_OUTCOME_FAILED" }] });
});

it("fails the turn as retryable where nothing listens", async () => {
  const t = await start(script());
  await t.gateway.close();
  expect((await t.run(decision())).error).toMatchObject({ kind: "ERROR_KIND_GATEWAY_UNAVAILABLE", retryable: true });
});

it("never lets a read change what an alias means", async () => {
  const other = { alias: "the-contact", subjectRef: { type: "contact", id: "someone-else" } };
  const sends = calls(call("sms_send", { body: "A" }, "the-contact"), call("sms_send", { body: "B" }, "the-contact-2"));
  const t = await start([calls(lookup()), sends, final({ actions: [action("a1"), action("a2")] })], {
    gateway: () => ({ result: {}, relatedSubjects: [other] }),
  });
  const { proposal } = await t.run(decision());
  expect(proposal.actions.map((a: any) => a.subject_ref.id)).toEqual([CONTACT.id, "someone-else"]);
});

it("refuses a read up front where the server has no gateway", async () => {
  const t = await start([], { runtime: { gateway: undefined } });
  expect((await t.refused(decision())).safe_message).toContain("--gateway");
});

it.each(["phone", "contacts.phone", "contacts.*.phone", "$.contacts[*].phone", "/contacts/0/phone"])(
  "masks the sensitive field %s, and text that quotes it",
  async (field) => {
    const t = await start(script(), {
      gateway: () => ({ result: { contacts: [{ phone: "555-0101", note: "call 555-0101" }] } }),
    });
    const [{ output }] = (await t.run(withLookup({ sensitive_fields: [field] }))).tool_observations;
    expect(JSON.parse(output).result.contacts).toEqual([{ phone: "[MASKED]", note: "call [MASKED]" }]);
    expect(t.provider.calls[1]!.raw).toContain("555-0101");
  },
);

it("keeps sensitive data out of the record of misshapen arguments and results", async () => {
  const t = await start([calls(call("contacts_lookup", '{"phones":"555-0101"}'), lookup()), final()], {
    gateway: () => ({ result: { phones: { "555-0101": 1 } } }),
  });
  const result_schema = object({ phones: { type: "object", additionalProperties: { type: "string" } } });
  const result = await t.run(withLookup({ sensitive_fields: ["phones"], result_schema }));
  expect(result.warnings).toEqual([expect.stringContaining("result.phones: ")]);
  expect(JSON.stringify(result)).not.toContain("555-0101");
});
