import { create } from "@bufbuild/protobuf";
import { resolveLimits, toLimitsMessage } from "../budget/limits.ts";
import type { AgentConfig } from "../config/agent.ts";
import type { Fault } from "../contract/fault.ts";
import {
  type AgentRunRequest,
  type AgentRunResult,
  type DescribeResponse,
  DescribeResponseSchema,
  RunStatus,
} from "../contract/messages.ts";
import { API_VERSION, requestFaults } from "../contract/validate.ts";
import { RUNTIME_VERSION } from "../contract/version.ts";
import { type CallOptions, Turn } from "../core/turn.ts";
import type { Logger } from "../telemetry/logger.ts";
import { takeOverSdkTracing } from "../telemetry/sdk.ts";
import { createGateway, type GatewayOptions } from "../tools/gateway.ts";
import { planTurn } from "../turn/plan.ts";
import { runTurn } from "../turn/run-turn.ts";
import { selectAgent } from "./agents.ts";

export interface RuntimeOptions {
  readonly agents: readonly AgentConfig[];
  readonly gateway?: GatewayOptions;
  readonly logger: Logger;
}

export interface RunOptions extends CallOptions {
  /** The request's faults against the contract, where whoever read it has already found them. */
  readonly faults?: readonly Fault[];
}

export interface Runtime {
  /** Runs one turn. It rejects with a Failure only where the turn never started. */
  run(request: AgentRunRequest, options?: RunOptions): Promise<AgentRunResult>;
  describe(): DescribeResponse;
  close(): Promise<void>;
}

export function createRuntime({ agents, logger, ...options }: RuntimeOptions): Runtime {
  takeOverSdkTracing();
  const gateway = options.gateway && createGateway(options.gateway);

  return {
    async run(request, options = {}) {
      const faults = [...(options.faults ?? requestFaults(request))];
      const plan = planTurn(request, selectAgent(agents, request.agent, faults), { gateway }, faults);
      const turn = new Turn(plan, options);
      const result = await runTurn(turn, plan);
      const line = {
        run_id: result.runId,
        agent: plan.agent.name,
        status: RunStatus[result.status],
        cause: turn.failure?.reason,
      };
      logger.info({ ...line, duration_ms: result.receipt?.durationMs, err: turn.failure?.cause }, "turn");
      return result;
    },

    describe: () =>
      create(DescribeResponseSchema, {
        runtimeVersion: RUNTIME_VERSION,
        apiVersion: API_VERSION,
        agents: agents.map(({ name, version, description, model, limits }) => ({
          ...{ name, version, description, provider: model.provider, model: model.name, api: model.api },
          limits: toLimitsMessage(resolveLimits(undefined, limits)),
        })),
      }),

    async close() {
      gateway?.close();
    },
  };
}
