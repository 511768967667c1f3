import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  ApprovalMode,
  createClient,
  createSession,
  EffectClass,
  ErrorKind,
  OneturnError,
  RunStatus,
} from "../src/client/index.ts";
import { createRuntime } from "../src/client/runtime.ts";
import { agentFile, folderWith } from "./support/files.ts";
import { agentOn, host, provide, STATE_KEY, start } from "./support/harness.ts";
import { call, calls } from "./support/requests.ts";

const WAYS = {
  async "over a Unix socket with a token"(script: any) {
    const path = join(folderWith(), "s");
    const t = await start(script, {
      runtime: { stateKeys: [STATE_KEY] },
      server: { listen: { path }, authTokens: ["caller-token"] },
    });
    return { ...t, oneturn: createClient({ address: `unix:${path}`, token: "caller-token" }) };
  },
  async "in process"(script: any) {
    const [provider, gateway] = [await provide(script), await host()];
    return {
      provider,
      oneturn: await createRuntime({ agents: [agentFile(agentOn(provider))], gateway, stateKeys: [STATE_KEY] }),
    };
  },
};
const input = [{ content: { case: "text" as const, value: "Hi" } }];

describe.each(Object.entries(WAYS))("%s", (_name, open) => {
  async function connect(script: any) {
    const t = await open(script);
    onTestFinished(() => t.oneturn.close());
    return t;
  }

  it("carries a session through a pause and into the next turn", async () => {
    const t = await connect([calls(call("billing", {})), { text: ["You owe ", "nothing."] }, { text: "Bye." }]);
    const capabilities = [
      { capabilityId: "billing", effectClass: EffectClass.READ, approvalMode: ApprovalMode.ALWAYS },
    ];
    const base = { workspaceId: "w", capabilitySnapshot: { capabilities } };
    const session = createSession(t.oneturn, { ...base, session: { id: "s" } });
    const { status, interruptions } = await session.send("What do I owe?");
    expect(status).toBe(RunStatus.PAUSED_FOR_APPROVAL);
    let text = "";
    const onEvent = (event: any) => (text += event.case === "textDelta" ? event.value : "");
    await session.decide([{ interruptionId: interruptions[0]!.interruptionId, approved: true }], { onEvent });
    expect(text).toBe("You owe nothing.");
    await createSession(t.oneturn, { ...base, session: { id: "s", state: session.state } }).send("Thanks.");
    expect(t.provider.calls[2]!.raw).toMatch(/What do I owe.*You owe nothing.*Thanks/);
  });

  it("throws a typed error for a refusal", async () => {
    const error = await (await connect([])).oneturn.run({ runId: "r", input }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(OneturnError);
    expect(error).toMatchObject({
      kind: ErrorKind.INVALID_REQUEST,
      retryable: false,
      faults: [{ path: "workspace_id" }],
    });
  });

  it("cancels the turn of a stream that is left", async () => {
    const t = await connect([{ text: "So far", fault: "stall" }]);
    for await (const event of t.oneturn.stream({ runId: "r", workspaceId: "w", input }))
      if (event.case === "textDelta") break;
    await t.provider.calls[0]!.closed;
    expect(t.provider.calls[0]!.aborted).toBe(true);
  });
});

it("calls a sidecar that is not there retryable", async () => {
  const error = await createClient({ address: `unix:${folderWith()}/none` })
    .describe()
    .catch((thrown) => thrown);
  expect(error).toMatchObject({ kind: ErrorKind.UNSPECIFIED, retryable: true });
});
