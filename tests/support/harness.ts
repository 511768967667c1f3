import { fromJson, toJson } from "@bufbuild/protobuf";
import { Code, ConnectError, createClient } from "@connectrpc/connect";
import { createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { expect, onTestFinished } from "vitest";
import { validate } from "../../gen/validators/agent-run-result.js";
import { loadAgent } from "../../src/config/agent-file.ts";
import { DECODE_OPTIONS } from "../../src/contract/bounds.ts";
import {
  AgentRunEventSchema,
  AgentRunRequestSchema,
  AgentRunResultSchema,
  AgentRuntimeService,
  RunErrorSchema,
} from "../../src/contract/messages.ts";
import { createRuntime } from "../../src/runtime/runtime.ts";
import { startServer } from "../../src/server/server.ts";
import { createLogger } from "../../src/telemetry/logger.ts";
import {
  type GatewayHandler,
  type Script,
  startScriptedGateway,
  startScriptedProvider,
} from "../../src/testing/index.ts";
import { agentFile } from "./files.ts";

export const API_KEY = "test-key-0123456789";
const ANY_PORT = { host: "127.0.0.1", port: 0 };

export async function provide(script: Script) {
  const provider = await startScriptedProvider(script);
  onTestFinished(() => provider.close());
  return provider;
}

export async function host(handler: GatewayHandler = () => ({ result: {} })) {
  const gateway = await startScriptedGateway(handler);
  onTestFinished(() => gateway.close());
  return gateway;
}

export function agentOn(provider: { url: string }, { model, ...rest }: any = {}) {
  return {
    name: "manager",
    instructions: { inline: "Move the goal forward." },
    model: { provider: "openai", name: "gpt-5-mini", endpoint: provider.url, api_key: API_KEY, ...model },
    ...rest,
  };
}

export const json = (schema: any, message: any): any => toJson(schema, message, { useProtoFieldName: true });

/** A result as snake_case JSON. Every result that any test sees must pass the published schema. */
export function checked(message: any) {
  const result = json(AgentRunResultSchema, message);
  expect(validate(result) ? [] : validate.errors).toEqual([]);
  return result;
}

/** A real gRPC client that speaks JSON to the test. */
export function connectTo(url: string, headers?: Record<string, string>) {
  const sessionManager = new Http2SessionManager(url);
  onTestFinished(() => sessionManager.abort());
  const client = createClient(
    AgentRuntimeService,
    createGrpcTransport({ baseUrl: url, sessionManager, binaryOptions: DECODE_OPTIONS }),
  );
  const message = (request: any) =>
    fromJson(AgentRunRequestSchema, JSON.parse(JSON.stringify(request)), DECODE_OPTIONS);
  const run = async (request: any, options?: any) =>
    checked(await client.run(message(request), { headers, ...options }));
  return {
    client,
    message,
    run,
    /** Every event of RunStream, as JSON. */
    async stream(request: any, options?: any) {
      const events: any[] = [];
      for await (const event of client.runStream(message(request), { headers, ...options })) {
        if (event.event.case === "result") checked(event.event.value);
        events.push(json(AgentRunEventSchema, event));
        await options?.onEvent?.(events.at(-1));
      }
      return events;
    },
    /** The RPC error that a request must get, with its typed detail. */
    async refused(request: any, options?: any) {
      const outcome = await run(request, options).catch((error) => error);
      expect(outcome).toBeInstanceOf(ConnectError);
      const detail = json(RunErrorSchema, outcome.findDetails(RunErrorSchema)[0]);
      return { code: Code[outcome.code], ...detail, paths: detail.faults?.map((fault: any) => fault.path ?? "") };
    },
  };
}

interface Setup {
  /** Merged into the usual agent. */
  agent?: any;
  /** In place of the usual agent. */
  agents?: (provider: { url: string }) => unknown[];
  files?: Record<string, unknown>;
  env?: Record<string, string>;
  gateway?: GatewayHandler;
  runtime?: any;
  server?: any;
}

/** The real server and SDK in this process, between a scripted provider and a scripted gateway. */
export async function start(script: Script, setup: Setup = {}) {
  const [provider, gateway] = await Promise.all([provide(script), host(setup.gateway)]);
  const files = setup.agents?.(provider) ?? [agentOn(provider, setup.agent)];
  const agents = files.map((file) => loadAgent(agentFile(file, setup.files), setup.env ?? {}));
  const logs: any[] = [];
  const logger = createLogger("debug", { write: (line) => void logs.push(JSON.parse(line)) });
  const runtime = await createRuntime({ agents, logger, gateway: { url: gateway.url }, ...setup.runtime });
  const server = await startServer(runtime, { listen: ANY_PORT, adminListen: ANY_PORT, logger, ...setup.server });
  onTestFinished(() => server.close());
  const url = `http://${server.address}`;
  return { provider, gateway, agents, runtime, server, logs, url, ...connectTo(url) };
}

/** A promise that a test opens when it is ready for a scripted reply to go. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

export async function postJson(url: string, body: any, headers = {}, method = "Run") {
  const init = { method: "POST", headers: { "content-type": "application/json", ...headers }, body };
  const response = await fetch(`${url}/oneturn.v1.AgentRuntimeService/${method}`, init);
  return { status: response.status, headers: response.headers, body: (await response.json()) as any };
}

export const STATE_KEY = Buffer.alloc(32, 7).toString("base64");
