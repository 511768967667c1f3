// What the two TypeScript contenders have in common: the RPC server, the gateway client and the shapes of a turn.
import { readFileSync } from "node:fs";
import { createServer } from "node:http2";
import type { AddressInfo } from "node:net";
import { create, type JsonObject, type MessageInitShape, toJson } from "@bufbuild/protobuf";
import { timestampFromDate, ValueSchema } from "@bufbuild/protobuf/wkt";
import { createClient } from "@connectrpc/connect";
import { connectNodeAdapter, createGrpcTransport } from "@connectrpc/connect-node";
import type { CapabilityDescriptor } from "../../gen/ts/oneturn/v1/capability_pb.ts";
import { ModelContextSchema } from "../../gen/ts/oneturn/v1/context_pb.ts";
import { CapabilityGatewayService } from "../../gen/ts/oneturn/v1/gateway_pb.ts";
import { DecisionProposalSchema, NextStep } from "../../gen/ts/oneturn/v1/proposal_pb.ts";
import type { AgentRunRequest } from "../../gen/ts/oneturn/v1/request_pb.ts";
import type { AgentRunResultSchema } from "../../gen/ts/oneturn/v1/result_pb.ts";
import { AgentRuntimeService } from "../../gen/ts/oneturn/v1/runtime_pb.ts";

export const { OPENAI_BASE_URL, ONETURN_GATEWAY, MODEL, INSTRUCTIONS } = process.env as Record<string, string>;
export const DECISION = JSON.parse(readFileSync("decision.schema.json", "utf8"));

export interface Action {
  capabilityId: string;
  input: JsonObject;
}

export interface Decision {
  next_step: string;
  summary: string;
  evidence_refs: string[];
  waits: { event_types: string[]; deadline: string }[];
}

const gateway = createClient(CapabilityGatewayService, createGrpcTransport({ baseUrl: ONETURN_GATEWAY }));

export const toolName = ({ capabilityId }: CapabilityDescriptor): string => capabilityId.replace(/\W/g, "_");

export const parameters = ({ inputSchema }: CapabilityDescriptor) => ({
  type: "object" as const,
  properties: { target: { type: ["string", "null"] }, input: inputSchema ?? {} },
  required: ["target", "input"],
  additionalProperties: false as const,
});

export const prompt = ({ modelContext }: AgentRunRequest): string =>
  JSON.stringify(modelContext && toJson(ModelContextSchema, modelContext));

export async function read(request: AgentRunRequest, capability: CapabilityDescriptor, input: JsonObject) {
  const { runId, workspaceId, actor, subjectRun } = request;
  const { capabilityId, version: capabilityVersion } = capability;
  const { outcome, evidenceRef } = await gateway.invoke(
    { runId, workspaceId, actor, subjectRun, capabilityId, capabilityVersion, input, target: subjectRun?.subjectRef },
    { timeoutMs: 10_000 },
  );
  if (outcome.case !== "result") throw new Error(`refused: ${outcome.value}`);
  return { result: toJson(ValueSchema, outcome.value), evidence_ref: evidenceRef };
}

export const proposal = ({ next_step, summary, evidence_refs, waits }: Decision, actions: Action[] = []) =>
  create(DecisionProposalSchema, {
    nextStep: NextStep[next_step.toUpperCase() as keyof typeof NextStep],
    summary,
    actions,
    evidenceRefs: evidence_refs,
    waits: waits.map((wait) => ({
      eventTypes: wait.event_types,
      deadline: timestampFromDate(new Date(wait.deadline)),
    })),
  });

export function serve(
  run: (
    request: AgentRunRequest,
    call: { signal: AbortSignal },
  ) => Promise<MessageInitShape<typeof AgentRunResultSchema>>,
): void {
  const routes = connectNodeAdapter({
    routes: (router) => router.service(AgentRuntimeService, { run, describe: () => ({}) }),
  });
  // With Node's defaults, thousands of requests at once are reset, or spill into a second connection.
  const options = { maxSessionMemory: 1000, settings: { maxConcurrentStreams: 10_000 } };
  const server = createServer(options, routes).listen(0, "127.0.0.1", () => {
    console.log(JSON.stringify({ msg: "ready", listen: `127.0.0.1:${(server.address() as AddressInfo).port}` }));
  });
}
