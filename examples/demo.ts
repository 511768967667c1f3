// Runs one decision turn through the built `oneturn serve`, between a provider and the sample gateway.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type ScriptedGateway, startScriptedGateway } from "oneturn/testing";
import type { AgentRunResult } from "../gen/schemas/agent-run-result.ts";
import { serveRead } from "./account-manager/gateway.ts";
import { createProcesses, type Processes } from "./processes.ts";
import { proposalLines, readLine, requestLines, show, toolLines } from "./show.ts";

const ANY_PORT = "127.0.0.1:0";
const sample = (name: string): string => join(import.meta.dirname, "account-manager", name);

type ProviderEnv = { OPENAI_API_KEY: string; OPENAI_BASE_URL?: string };

function readFlags(): { live?: boolean; serve?: boolean } {
  try {
    return parseArgs({ options: { live: { type: "boolean" }, serve: { type: "boolean" } } }).values;
  } catch (error) {
    throw new Error(`${(error as Error).message}\nUsage: npm run demo -- [--live] [--serve]`);
  }
}

function liveProvider(): ProviderEnv {
  const { OPENAI_API_KEY, OPENAI_BASE_URL } = process.env;
  if (!OPENAI_API_KEY?.trim()) throw new Error("--live needs OPENAI_API_KEY. Set it, or leave out --live.");
  console.log(`Provider: live, at ${OPENAI_BASE_URL ? "OPENAI_BASE_URL" : "api.openai.com"}. Your key is billed.`);
  return { OPENAI_API_KEY, OPENAI_BASE_URL };
}

async function scriptedProvider(processes: Processes): Promise<ProviderEnv> {
  const args = ["mock", sample("script.yaml"), "--listen", ANY_PORT];
  const url = await processes.start({ args, ready: /^Listening on (\S+)/ });
  console.log(`Provider: ${url}, scripted, not a model. It replays examples/account-manager/script.yaml.`);
  return { OPENAI_API_KEY: "scripted", OPENAI_BASE_URL: url };
}

async function runTurn(address: string, gateway: ScriptedGateway): Promise<void> {
  const body = readFileSync(sample("request.json"), "utf8");
  show("Request (examples/account-manager/request.json)", requestLines(JSON.parse(body)));
  const response = await fetch(`http://${address}/oneturn.v1.AgentRuntimeService/Run`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  if (!response.ok) throw new Error(`The request was refused: ${((await response.json()) as Error).message}`);
  const result = (await response.json()) as AgentRunResult;
  if (!result.proposal) throw new Error(`The turn failed with ${result.error?.kind}: ${result.error?.safe_message}`);

  show("Tool calls", toolLines(result));
  show("Reads that reached the gateway, with ids that the model never saw", gateway.calls.map(readLine));
  show("Proposal", proposalLines(result.proposal));
  console.log(`\n${result.usage.model_calls} model calls in ${result.receipt?.duration_ms} ms.`);
  console.log("No action was executed: checking and applying a proposal is the host's job.");
}

async function main(): Promise<void> {
  const { live, serve } = readFlags();
  const ended = Promise.withResolvers<void>();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => ended.resolve());
  const processes = createProcesses(ended.reject);
  const gateway = await startScriptedGateway((request, context) => {
    if (serve) console.log(`The gateway was asked: ${readLine(request)}`);
    return serveRead(request, context);
  });

  async function run(): Promise<void> {
    const provider = live ? liveProvider() : await scriptedProvider(processes);
    console.log(`Gateway:  ${gateway.url}, from examples/account-manager/gateway.ts.`);
    const { ONETURN_LISTEN, ONETURN_ADMIN_LISTEN } = serve
      ? process.env
      : { ONETURN_LISTEN: ANY_PORT, ONETURN_ADMIN_LISTEN: ANY_PORT };
    const address = await processes.start({
      args: ["serve", sample("agent.yaml"), "--gateway", gateway.url],
      env: { ...provider, ONETURN_LISTEN, ONETURN_ADMIN_LISTEN },
      ready: /"listen":"([^"]+)".*"msg":"ready"/,
      onLine: serve ? console.log : undefined,
    });
    console.log(`oneturn:  ${address}, serving examples/account-manager/agent.yaml.`);
    if (!serve) return runTurn(address, gateway);
    console.log("\nReady for the README's curl and grpcurl commands. Ctrl-C stops everything.");
    await ended.promise;
  }

  try {
    await Promise.race([run(), ended.promise]);
  } finally {
    await processes.stop();
    await gateway.close();
  }
}

await main().catch((error: Error) => {
  console.error(`\n${error.message}`);
  process.exitCode = 1;
});
