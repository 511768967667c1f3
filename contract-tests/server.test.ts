import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Code } from "@connectrpc/connect";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { byStep, startScriptedProvider } from "../src/testing/index.ts";
import { spawnServer } from "../tests/support/process.ts";
import { casesOf, distinct } from "./cases.ts";
import { clients } from "./clients.ts";
import { judgeByAjv } from "./judges.ts";
import { buildGoCaller, COLD_GO_BUILD_MS, callGo, outputOf } from "./programs.ts";

const SERVICE = "oneturn.v1.AgentRuntimeService";
const cases = casesOf("agent-run-request");
const valid = cases.filter(({ faults }) => faults.length === 0);
const invalid = cases.filter(({ faults }) => faults.length > 0);

// The agents that the cases name, and what their models reply.
const SCRIPTS = {
  talker: byStep([{ text: "Bonjour ! 👋" }]),
  decider: byStep([
    { toolCalls: [{ name: "sms_send", arguments: { target: null, input: { body: "Un café à 15 h ? ☕" } } }] },
    {
      json: {
        next_step: "continue",
        summary: "Offer a time.",
        evidence_refs: [],
        actions: [{ id: "a1", reason: "They asked for a time.", after: [] }],
        withdrawn: [],
        waits: [],
        human_request: null,
      },
    },
  ]),
};

const socketFolder = mkdtempSync(join(tmpdir(), "oneturn-"));
const socket = `unix:${socketFolder}/rpc.sock`;
let provider: Awaited<ReturnType<typeof startScriptedProvider>>;
let servers: Awaited<ReturnType<typeof spawnServer>>[] = [];
let tcp: string;

beforeAll(async () => {
  provider = await startScriptedProvider((call) => SCRIPTS[call.model](call));
  const agents = Object.keys(SCRIPTS).map((name) => ({
    name,
    model: { provider: "openai_compatible", name, endpoint: provider.url },
    instructions: { inline: "Help the contact." },
  }));
  await buildGoCaller();
  servers = await Promise.all([spawnServer({ agents }), spawnServer({ agents, args: ["--listen", socket] })]);
  tcp = servers[0].address;
}, COLD_GO_BUILD_MS);

afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await provider.close();
  rmSync(socketFolder, { recursive: true });
});

async function expectCompleted(client, target, { document, result: expected }) {
  const reply = await client.run(target, document);

  expect(reply).toMatchObject({ result: { status: "RUN_STATUS_COMPLETED", ...expected } });
  expect(judgeByAjv("agent-run-result", reply.result)).toEqual([]);
}

async function expectRefused(client, target, { document, faults }) {
  const modelCalls = provider.calls.length;

  const reply = await client.run(target, document);

  expect(reply).toMatchObject({ code: Code.InvalidArgument, detail: { kind: "ERROR_KIND_INVALID_REQUEST" } });
  expect(reply.detail.retryable).toBeFalsy();
  expect(distinct(reply.detail.faults.map(({ path = "" }) => path))).toEqual(distinct(faults));
  expect(provider.calls).toHaveLength(modelCalls);
}

for (const client of clients) {
  describe(client.name, () => {
    test.each(valid)("completes $name", (each) => expectCompleted(client, tcp, each));

    const expressible = invalid.filter(({ raw_json }) => client.sendsRawJson || !raw_json);
    test.each(expressible)("gets a refusal for $name", (each) => expectRefused(client, tcp, each));

    if (client.reachesUnixSockets) {
      test("gets a result and a refusal over a Unix socket", async () => {
        await expectCompleted(client, socket, valid[0]);
        await expectRefused(client, socket, invalid[0]);
      });
    }
  });
}

describe.each([
  { over: "TCP", target: () => tcp },
  { over: "a Unix socket", target: () => socket },
])("over $over", ({ target }) => {
  test("grpc-go's health client finds the server and its service serving, and no other service", async () => {
    const answers = await Promise.all(["", SERVICE, "other.Service"].map((name) => callGo(["health", target(), name])));

    expect(answers).toEqual(["SERVING", "SERVING", "NotFound"]);
  });

  test("grpcurl lists the services and checks health through reflection", async () => {
    const grpcurl = (verb) => outputOf("grpcurl", ["-plaintext", target(), verb]);

    expect((await grpcurl("list")).split("\n")).toEqual(expect.arrayContaining([SERVICE, "grpc.health.v1.Health"]));
    expect(JSON.parse(await grpcurl("grpc.health.v1.Health/Check"))).toEqual({ status: "SERVING" });
  });
});
