import { create } from "@bufbuild/protobuf";
import { resolveLimits, toLimitsMessage } from "../budget/limits.ts";
import type { AgentConfig } from "../config/agent.ts";
import { type DescribeResponse, DescribeResponseSchema } from "../contract/messages.ts";
import { API_VERSION } from "../contract/validate.ts";
import { RUNTIME_VERSION } from "../contract/version.ts";
import type { Sizing } from "./capacity.ts";

export function describe(agents: readonly AgentConfig[], sizing: Sizing, activeTurns: number): DescribeResponse {
  const { maxTurns: maxTurnsInFlight, memoryMib, memorySource, turnMib: turnMemoryEstimateMib } = sizing;
  return create(DescribeResponseSchema, {
    runtimeVersion: RUNTIME_VERSION,
    apiVersion: API_VERSION,
    capacity: { maxTurnsInFlight, activeTurns, memoryMib, memorySource, turnMemoryEstimateMib },
    agents: agents.map((agent) => ({
      name: agent.name,
      version: agent.version,
      description: agent.description,
      provider: agent.model.provider,
      model: agent.model.name,
      api: agent.model.api,
      fallbackModel: agent.model.fallback?.name,
      limits: toLimitsMessage(resolveLimits(undefined, agent.limits)),
      guardrails: guardrailsOf(agent),
    })),
  });
}

function guardrailsOf({ limits }: AgentConfig): string[] {
  return [
    "schema checks",
    "effects are only proposed",
    ...(limits.costMicrounits === undefined ? [] : ["cost ceiling"]),
  ];
}
