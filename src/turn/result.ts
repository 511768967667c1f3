import { create } from "@bufbuild/protobuf";
import { toLimitsMessage } from "../budget/limits.ts";
import { modelsOf } from "../config/agent.ts";
import { PRICE_TABLE } from "../config/price.ts";
import { type AgentRunResult, AgentRunResultSchema, RunStatus } from "../contract/messages.ts";
import { API_VERSION } from "../contract/validate.ts";
import { RUNTIME_VERSION } from "../contract/version.ts";
import type { Turn } from "../core/turn.ts";
import type { Answer } from "./output.ts";
import type { Plan } from "./plan.ts";

/** The result of a turn that has ended, with its answer unless it failed. */
export function toResult(turn: Turn, plan: Plan, answer: Answer | undefined): AgentRunResult {
  const { request, agent, budget, failure } = turn;
  const { costMicrounits, ...counts } = budget.spend;
  // A decision's text is the model's unchecked output, which may hold sensitive fields.
  const partial = {
    response: request.modelContext ? "" : turn.partialText,
    error: failure?.toRunError((text) => turn.scrub(text)),
  };
  return create(AgentRunResultSchema, {
    apiVersion: API_VERSION,
    runId: request.runId,
    status: answer ? RunStatus.COMPLETED : RunStatus.FAILED,
    ...(answer ?? partial),
    thinking: turn.thinking,
    lastAgent: agent.name,
    concludedAtLimit: answer !== undefined && turn.concludedAtLimit,
    toolObservations: turn.observations,
    usage: { ...counts, estimatedCostMicrounits: BigInt(costMicrounits) },
    traceId: turn.trace.id,
    warnings: [...turn.warnings],
    receipt: {
      runtimeVersion: RUNTIME_VERSION,
      agentName: agent.name,
      agentVersion: agent.version,
      priceVersion: modelsOf(agent).every(({ price }) => price) ? "agent file" : PRICE_TABLE,
      contextHash: plan.contextHash,
      limits: toLimitsMessage(budget.limits),
      attempts: turn.attempts,
      traceDestinations: turn.trace.sinks.map(({ label }) => label),
      redactions: turn.screen.redactions,
      durationMs: turn.elapsedMs,
    },
  });
}
