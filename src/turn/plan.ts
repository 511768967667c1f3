import { createHash } from "node:crypto";
import { timestampMs } from "@bufbuild/protobuf/wkt";
import type { AgentInputItem } from "@openai/agents-core";
import { resolveLimits } from "../budget/limits.ts";
import { type AgentConfig, modelsOf } from "../config/agent.ts";
import { unpricedMessage } from "../config/price.ts";
import { Failure } from "../contract/errors.ts";
import type { Fault } from "../contract/fault.ts";
import type { AgentRunRequest } from "../contract/messages.ts";
import { Screen } from "../core/screen.ts";
import type { TurnInit } from "../core/turn.ts";
import { fromItems } from "../models/items.ts";
import { continueFrom, openPresented } from "../state/continuation.ts";
import type { SessionContent } from "../state/format.ts";
import type { Keyring } from "../state/seal.ts";
import { openSession, withoutAttachments } from "../state/session.ts";
import type { TracePolicy } from "../telemetry/trace.ts";
import { capabilityTools } from "../tools/capabilities.ts";
import { loadCapabilities, loadSchemaAt } from "../tools/capability-checks.ts";
import type { Gateway } from "../tools/gateway.ts";
import { Stage } from "../tools/staging.ts";
import { aliasFaults, Subjects } from "../tools/subjects.ts";
import type { LocalTool } from "../tools/tool.ts";
import { renderContext, renderInstructions, renderTime } from "./context.ts";
import { fingerprintOf } from "./continuity.ts";
import { decisionOutput } from "./decision.ts";
import { inputContent, textContent } from "./input.ts";
import { type OutputContract, structuredOutput, textOutput } from "./output.ts";

/** Everything that a request will put before the model. Making one calls nothing and costs nothing. */
export interface Plan extends TurnInit {
  readonly instructions: string;
  readonly input: readonly AgentInputItem[];
  readonly tools: readonly LocalTool[];
  readonly output: OutputContract;
  readonly contextHash: string;
  readonly session?: SessionContent;
  readonly subjects: Subjects;
}

/** An agent as a runtime holds it. */
export interface LoadedAgent {
  readonly agent: AgentConfig;
  readonly tracePolicy: TracePolicy;
}

export interface Services {
  readonly gateway?: Gateway;
  readonly keyring?: Keyring;
}

/**
 * Plans a turn, or throws a Failure with every fault of the request. `known` holds those found so far; the request
 * is checked further in spite of them, even where they leave it with no agent.
 */
export function planTurn(
  request: AgentRunRequest,
  loaded: LoadedAgent | undefined,
  services: Services,
  known: readonly Fault[],
): Plan {
  const faults: Fault[] = aliasFaults(request);
  const { keyring } = services;
  const presented = openPresented(request, keyring, faults);
  const session = openSession(request, keyring, faults);
  const context = request.modelContext;
  const capabilities = loadCapabilities(request, services, faults);
  const decisionSchema =
    context?.decisionSchema && loadSchemaAt("model_context.decision_schema", context.decisionSchema, faults);
  const models = loaded ? modelsOf(loaded.agent) : [];
  const screen = new Screen(loaded?.agent.redactsForModel ? loaded.tracePolicy.redactor : undefined);
  const given = inputContent(screen, request.input, models, faults);
  const unpriced = request.limits?.costMicrounits === undefined ? undefined : unpricedMessage(models);
  if (unpriced) faults.push({ path: "limits.cost_microunits", message: unpriced });
  if (!loaded || known.length + faults.length > 0) {
    throw Failure.invalid([...known, ...faults.filter(({ path }) => !known.some((fault) => fault.path === path))]);
  }

  const { agent, tracePolicy } = loaded;
  const stage = new Stage();
  const subjects = new Subjects(
    request,
    session?.exchanges.flatMap((exchange) => exchange.subjects ?? []),
  );
  const tools = capabilityTools(capabilities, { ...services, stage, screen, subjects });
  const nowMs = context?.now ? timestampMs(context.now) : Date.now();
  const conversational = agent.responseFormat ? structuredOutput(agent.responseFormat) : textOutput;
  const output = context ? decisionOutput(decisionSchema, stage, nowMs) : conversational;
  const instructions = renderInstructions(screen, agent.instructions, context);
  const rendered = renderContext(screen, request);
  const content = [...(rendered ? [textContent(rendered)] : []), ...given];
  const takesUrls = models.every(({ api }) => api === "responses");
  const remembered = session?.exchanges.flatMap(({ items }) => items) ?? [];
  const history = takesUrls
    ? remembered
    : withoutAttachments(remembered, ({ type, url }) => type === "file" && !url.startsWith("data:"));
  const contextHash = hashContext(instructions, tools, output, [...history, ...content]);
  if (context) content.push(textContent(renderTime(nowMs)));

  const warnings: string[] = [];
  const limits = resolveLimits(request.limits, agent.limits, warnings);
  let digest: string | undefined;
  const fingerprint = (): string => (digest ??= fingerprintOf(request, agent, capabilities, contextHash));
  const continuation = continueFrom(presented, request, { fingerprint, scrub: tracePolicy.redactor.text, warnings });
  const input: AgentInputItem[] = [...fromItems(history), { role: "user", content }];
  const state = { subjects, keyring, session, continuation, fingerprint };
  return {
    request,
    agent,
    limits,
    warnings,
    screen,
    tracePolicy,
    instructions,
    input,
    tools,
    output,
    contextHash,
    ...state,
  };
}

/** It leaves out the time, so that a preview and the run that follows it agree. */
function hashContext(
  instructions: string,
  tools: readonly LocalTool[],
  output: OutputContract,
  content: readonly unknown[],
): string {
  const offered = tools.map(({ name, description, schemaHash, mode }) => [name, description, schemaHash, mode]);
  return createHash("sha256")
    .update(JSON.stringify([instructions, offered, output.hash, content]))
    .digest("hex");
}
