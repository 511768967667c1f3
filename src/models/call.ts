import type { AgentOutputItem, ModelRequest } from "@openai/agents-core";
import type { Tokens } from "../budget/budget.ts";
import type { ModelConfig } from "../config/agent.ts";
import type { Turn } from "../core/turn.ts";

/** One request for a model's reply, on its way down the stack. */
export interface ModelCall {
  readonly turn: Turn;
  readonly agentName: string;
  readonly model: ModelConfig;
  readonly request: ModelRequest;
  /** The model must answer, and may call no tool. */
  readonly answerOnly: boolean;
  readonly maxOutputTokens?: number;
  /** What the attempt has shown so far. It outlives a failure, unlike the reply. */
  readonly progress: Progress;
}

export interface Progress {
  /** As the provider reported them. */
  tokens?: Tokens;
  text: string;
  thinking: string;
}

export interface ModelReply {
  readonly output: AgentOutputItem[];
}

export type ModelStep = (call: ModelCall) => Promise<ModelReply>;

/** A layer of the stack: it does one job around the layers below. */
export type ModelWrapper = (next: ModelStep) => ModelStep;

export function newProgress(): Progress {
  return { text: "", thinking: "" };
}
