import { describe, expect, it } from "vitest";
import { byStep } from "../src/testing/index.ts";
import { start } from "./support/harness.ts";
import { oneturn } from "./support/process.ts";
import { decide, fleet, noise, YES } from "./support/replicas.ts";
import {
  action,
  CONTACT,
  call,
  calls,
  conversation,
  decision,
  final,
  LOOKUP,
  lookup,
  SMS,
  sms,
  told,
} from "./support/requests.ts";

const GUARDED = {
  ...LOOKUP,
  capability_id: "billing.read",
  approval_mode: "APPROVAL_MODE_ALWAYS",
  sensitive_fields: ["query"],
};
const billing = (query: string) => call("billing_read", { query });
const request = (change: any = {}) => decision({ capabilities: [GUARDED, LOOKUP, SMS], ...change });
const ONE = byStep([
  { reasoning: "Old reasoning.", ...calls(sms(), lookup(), billing("invoices")) },
  final({ actions: [action("a1")] }),
]);
const guardedCalls = (t: any) => t.gateway.calls.filter(({ capabilityId }: any) => capabilityId === "billing.read");

it("pauses with the exact call, and runs it once approved, with limits, usage and staged actions carried over", async () => {
  const t = await fleet(ONE);
  const paused = await t.a.run(request());
  expect(paused).toMatchObject({ status: "RUN_STATUS_PAUSED_FOR_APPROVAL", usage: { model_calls: 1 } });
  expect(paused.interruptions).toMatchObject([
    { tool: "billing.read", input: { query: "invoices" }, subject_ref: CONTACT },
  ]);
  expect((Date.parse(paused.interruptions[0].expires_at) - Date.now()) / 86_400_000).toBeCloseTo(7, 2);
  expect([guardedCalls(t), (await t.a.client.describe({})).capacity!.activeTurns]).toEqual([[], 0]);

  const result = await t.b.run(request(decide(paused, YES)));
  expect(result).toMatchObject({
    resume_outcome: "RESUME_OUTCOME_CONTINUED",
    usage: { model_calls: 2, tool_calls: 3 },
  });
  expect(result.proposal.actions).toMatchObject([{ id: "a1", input: { body: "Hello" } }]);
  expect(guardedCalls(t)).toMatchObject([
    { input: { query: "invoices" }, interruptionId: paused.interruptions[0].interruption_id },
  ]);
  expect([t.provider.calls.length, t.gateway.calls.length]).toEqual([2, 2]);
  expect(t.provider.calls[1]!.raw).toContain("encrypted_content");
  expect((await t.b.run(request({ ...decide(paused, YES), limits: { max_turns: 1 } }))).error.kind).toBe(
    "ERROR_KIND_TURN_LIMIT",
  );
});

it("keeps an undecided call paused, gives the model a rejection's message, and runs an approved call once", async () => {
  const t = await fleet(byStep([calls(billing("a"), billing("b"), billing("c"), billing("a")), final()]));
  const first = await t.a.run(request());
  expect(first.interruptions).toHaveLength(3);
  const second = await t.b.run(request(decide(first, YES, { approved: false, message: "Not yours." })));
  expect(second.interruptions).toEqual([first.interruptions[2]]);
  expect((await t.a.run(request(decide(second, YES)))).status).toBe("RUN_STATUS_COMPLETED");
  expect(guardedCalls(t).map(({ input }: any) => input.query)).toEqual(["a", "c"]);
  expect(told(t.provider.calls[1]).map(({ refused }: any) => refused)).toEqual([
    undefined,
    expect.stringContaining("Not yours."),
    undefined,
    expect.stringContaining("has run"),
  ]);
});

it("does not repeat an approved call where the resumed turn is retried", async () => {
  const t = await fleet([calls(billing("a")), { error: { status: 503 } }, final()], {
    agent: { openai: { max_retries: 0 } },
  });
  const resume = decide(await t.a.run(request()), YES);
  const { checkpoint } = await t.b.run(request(resume));
  expect((await t.a.run(request({ ...resume, checkpoint }))).status).toBe("RUN_STATUS_COMPLETED");
  expect(guardedCalls(t)).toHaveLength(1);
});

it("refuses a token that is altered or not for this use, and an id that it does not hold, before any model call", async () => {
  const t = await fleet(ONE);
  const paused = await t.a.run(request({ session: { id: "s" } }));
  const token = paused.resume_state_ref;
  const cases = [
    [
      { resume_state_ref: `${token.slice(0, 99)}${token[99] === "A" ? "B" : "A"}${token.slice(100)}` },
      "resume_state_ref",
    ],
    [{ workspace_id: "another" }, "resume_state_ref"],
    [{ subject_run: { id: "another", subject_ref: CONTACT } }, "resume_state_ref"],
    [{ resume_state_ref: paused.session_state }, "resume_state_ref"],
    [{ session: { id: "s", state: token } }, "session.state"],
    [{ session: { id: "another", state: paused.session_state } }, "session.state"],
    [{ approvals: [{ interruption_id: "made-up", approved: true }] }, "approvals[0].interruption_id"],
  ] as const;
  for (const [change, path] of cases)
    expect((await t.b.refused(request({ ...decide(paused, YES), ...change }))).paths).toEqual([path]);
  expect([t.provider.calls.length, guardedCalls(t).length]).toEqual([1, 0]);
});

describe("where the fingerprint differs", () => {
  const STOP = { recent_events: [{ type: "sms.received", safe_payload: { body: "STOP" } }] };

  it("starts afresh without old reasoning or actions, and does not ask twice about the same call", async () => {
    const t = await fleet((modelCall) =>
      modelCall.index === 0 ? ONE(modelCall) : byStep([calls(billing("invoices")), final()])(modelCall),
    );
    const resume = decide(await t.a.run(request()), YES);
    const redeployed = await t.replica({ agent: { instructions: { inline: "A new prompt." } } });
    const attempts = [
      [
        t.b,
        {
          context: STOP,
          subject_run: { id: "subject-run-08aa", version: 6, subject_ref: { ...CONTACT, expected_version: "13" } },
        },
      ],
      [t.b, { capabilities: [GUARDED] }],
      [t.b, { actor: { id: "actor-3b8d", role_version: 5 } }],
      [redeployed, {}],
    ] as const;
    for (const [replica, change] of attempts) {
      const result = await replica.run(request({ ...resume, ...change }));
      expect(result).toMatchObject({
        status: "RUN_STATUS_COMPLETED",
        resume_outcome: "RESUME_OUTCOME_STARTED_AFRESH",
        usage: { model_calls: 3 },
      });
      expect(result.proposal.actions).toBeUndefined();
    }
    expect(
      t.provider.calls
        .slice(1)
        .map(({ raw }) => raw)
        .join(),
    ).not.toContain("Old reasoning");
    expect(guardedCalls(t)).toHaveLength(4);
  });

  it("does not ask again about a call that was approved and ran before the fresh start", async () => {
    const t = await fleet(byStep([calls(billing("a")), calls(billing("b")), final()]));
    const second = await t.b.run(request(decide(await t.a.run(request()), YES)));
    expect((await t.a.run(request({ ...decide(second, YES), context: STOP }))).status).toBe("RUN_STATUS_COMPLETED");
  });

  it("asks about a call that differs, and keeps the earlier decision for later", async () => {
    const t = await fleet([calls(billing("a")), calls(billing("b")), calls(billing("a")), final()]);
    const first = await t.a.run(request());
    const second = await t.b.run(request({ ...decide(first, YES), context: STOP }));
    expect([second.interruptions[0].input.query, guardedCalls(t)]).toEqual(["b", []]);
    expect((await t.a.run(request({ ...decide(second, YES), context: STOP }))).status).toBe("RUN_STATUS_COMPLETED");
  });
});

it("starts afresh from an expired token, whose decisions lapse", async () => {
  const t = await fleet(ONE, { agent: { openai: { approval_ttl_seconds: 1 } } });
  const paused = await t.a.run(request());
  await expect.poll(() => Date.now() > Date.parse(paused.interruptions[0].expires_at)).toBe(true);
  const again = await t.b.run(request(decide(paused, YES)));
  expect(again).toMatchObject({
    status: "RUN_STATUS_PAUSED_FOR_APPROVAL",
    resume_outcome: "RESUME_OUTCOME_STARTED_AFRESH",
    warnings: [expect.stringContaining("expired")],
  });
  expect(guardedCalls(t)).toEqual([]);
});

it("rotates keys without losing a token", async () => {
  const t = await fleet(ONE);
  const [older, newer] = await Promise.all([1, 2].map(async () => (await oneturn(["keygen"])).stdout.trim()));
  const [before, during, after] = await Promise.all(
    [older, `${newer}, ${older}`, newer].map((keys) => t.replica({ keys })),
  );
  const paused = await before!.run(request());
  expect((await after!.refused(request(decide(paused, YES)))).safe_message).toContain("ONETURN_STATE_KEYS");
  const resealed = await during!.run(request(decide(paused)));
  expect((await after!.run(request(decide(resealed, YES)))).status).toBe("RUN_STATUS_COMPLETED");
  await expect(t.replica({ keys: "short" })).rejects.toThrow("oneturn keygen");
});

it("fails clearly where a pause cannot fit", async () => {
  const reads = calls(...["a", "b", "c", "d", "e", "f"].map(lookup), billing("x"));
  const t = await fleet([reads], { gateway: ({ input }) => ({ result: noise(60_000, `${input!.query}`) }) });
  expect((await t.a.run(request())).error).toEqual({
    kind: "ERROR_KIND_CONTEXT_TOO_LARGE",
    safe_message: expect.stringContaining("cannot pause"),
  });
});

it("refuses up front what could need a pause or a session, where no key is set", async () => {
  const t = await start([]);
  for (const needy of [
    request(),
    conversation("Hi", { session: { id: "s" } }),
    conversation("Hi", { resume_state_ref: "ot1.x" }),
  ]) {
    expect((await t.refused(needy)).safe_message).toContain("ONETURN_STATE_KEYS");
  }
});
