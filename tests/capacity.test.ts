import { connect } from "node:http2";
import { toBinary } from "@bufbuild/protobuf";
import { createClient } from "@connectrpc/connect";
import { encodeEnvelope } from "@connectrpc/connect/protocol";
import { createConnectTransport } from "@connectrpc/connect-node";
import { describe, expect, it, onTestFinished } from "vitest";
import { Health, HealthCheckResponse_ServingStatus } from "../gen/ts/grpc/health/v1/health_pb.ts";
import { AgentRunRequestSchema } from "../src/contract/messages.ts";
import { sizeFor } from "../src/runtime/capacity.ts";
import { agentOn, connectTo, gate, postJson, provide, start } from "./support/harness.ts";
import { spawnServer } from "./support/process.ts";
import { conversation } from "./support/requests.ts";

const MIB = 2 ** 20;

it("refuses the turn past its cap at once, streams included, and recovers", async () => {
  const slow = gate();
  const t = await start(() => slow.opened.then(() => ({ text: "Hi" })), {
    agent: { openai: { max_concurrent_sessions: 2 } },
  });
  const running = [t.run(conversation()), t.stream(conversation())];
  await expect.poll(() => t.provider.calls.length).toBe(2);
  expect(await t.refused(conversation())).toMatchObject({
    code: "ResourceExhausted",
    kind: "ERROR_KIND_AT_CAPACITY",
    retryable: true,
  });
  const { status, headers } = await postJson(t.url, JSON.stringify(conversation()));
  expect([status, headers.get("retry-after")]).toEqual([429, "1"]);
  expect((await t.client.describe({})).capacity).toMatchObject({ activeTurns: 2, maxTurnsInFlight: 2 });
  slow.open();
  await Promise.all(running);
  expect((await t.run(conversation())).response).toBe("Hi");
});

it("frees the slot at every ending", async () => {
  const script = [
    { error: { status: 400 } },
    { fault: "hang" as const },
    { text: "So far", fault: "stall" as const },
    { text: "Hi" },
  ];
  const t = await start(script, { agent: { openai: { max_concurrent_sessions: 1 } } });
  await t.run(conversation());
  await t.run(conversation("Hi", { limits: { wall_clock_ms: 500 } }));
  await t.refused(conversation("Hi", { run_id: "" }));
  await postJson(t.url, "{");
  await t.client.preview(t.message(conversation()));
  const caller = new AbortController();
  await t
    .stream(conversation(), { signal: caller.signal, onEvent: (event: any) => event.text_delta && caller.abort() })
    .catch(() => {});
  await t.provider.calls[2]!.closed;
  expect((await t.run(conversation())).response).toBe("Hi");
});

it("frees the place of a gRPC stream that is still unread at its deadline", async () => {
  const t = await start([{ text: "word ".repeat(60_000), usage: { output: 10 } }]);
  const session = connect(t.url);
  onTestFinished(() => session.destroy());
  const headers = { ":method": "POST", "content-type": "application/grpc", "grpc-timeout": "1500m" };
  session
    .request({ ...headers, ":path": "/oneturn.v1.AgentRuntimeService/RunStream" })
    .on("error", () => {})
    .end(encodeEnvelope(0, toBinary(AgentRunRequestSchema, t.message(conversation()))));
  const active = async () => (await t.client.describe({})).capacity!.activeTurns;
  await expect.poll(active).toBe(1);
  await expect.poll(active, { timeout: 10_000 }).toBe(0);
});

it("counts large requests by their size", async () => {
  const slow = gate();
  const t = await start(() => slow.opened.then(() => ({ text: "Hi" })), { runtime: { memoryLimitBytes: 288 * MIB } });
  const large = conversation("x".repeat(4 * MIB));
  const running = [t.run(large), t.run(large)];
  await expect.poll(() => t.provider.calls.length).toBe(2);
  expect((await t.refused(large)).kind).toBe("ERROR_KIND_AT_CAPACITY");
  running.push(t.run(conversation()));
  slow.open();
  expect((await Promise.all(running)).map(({ response }) => response)).toEqual(["Hi", "Hi", "Hi"]);
});

it("derives its capacity from a finite cgroup limit, else from a labelled assumption", () => {
  const agents: any = [{ turnMemoryMib: 100 }];
  expect(sizeFor(agents, 2048 * MIB)).toMatchObject({ maxTurns: 20, memorySource: "cgroup limit" });
  for (const none of [0, 2 ** 64])
    expect(sizeFor(agents, none)).toMatchObject({ maxTurns: 10, memorySource: expect.stringContaining("assumed") });
  expect(() => sizeFor(agents, 64 * MIB)).toThrow("session_memory_estimate_mib");
});

describe("on SIGTERM", () => {
  it("turns not-ready, refuses new turns, finishes running ones and exits with 0", async () => {
    const slow = gate();
    const provider = await provide(() => slow.opened.then(() => ({ text: "Finished." })));
    const server = await spawnServer({ agents: [agentOn(provider)] });
    expect(server.logs).toMatchObject([
      {
        msg: "capacity",
        memory_mib: expect.any(Number),
        memory_source: expect.any(String),
        max_turns_in_flight: expect.any(Number),
      },
      {
        msg: "agent",
        agent: { name: "manager", guardrails: expect.any(Array), trace_destinations: expect.any(Array) },
      },
      { msg: "ready" },
    ]);
    const client = connectTo(server.url);
    const turn = client.run(conversation());
    await expect.poll(() => provider.calls.length).toBe(1);
    const exited = server.stop();
    await expect.poll(async () => (await fetch(`${server.adminUrl}/ready`)).status).toBe(503);
    const health = createClient(Health, createConnectTransport({ baseUrl: server.url, httpVersion: "1.1" }));
    expect((await health.check({})).status).toBe(HealthCheckResponse_ServingStatus.NOT_SERVING);
    expect(await client.refused(conversation())).toMatchObject({
      code: "Unavailable",
      kind: "ERROR_KIND_SHUTTING_DOWN",
      retryable: true,
    });
    slow.open();
    expect([(await turn).response, await exited]).toEqual(["Finished.", 0]);
  });

  it("ends turns as retryable once the grace period is over", async () => {
    const provider = await provide(() => ({ fault: "hang" }));
    const server = await spawnServer({ agents: [agentOn(provider)], args: ["--grace-period", "0.2"] });
    const client = connectTo(server.url);
    const turns = Promise.all([
      client.run(conversation()),
      client.stream(conversation()).then((events) => events.at(-1).result),
    ]);
    await expect.poll(() => provider.calls.length).toBe(2);
    expect(await server.stop()).toBe(0);
    for (const { error } of await turns)
      expect(error).toMatchObject({ kind: "ERROR_KIND_SHUTTING_DOWN", retryable: true });
  });
});
