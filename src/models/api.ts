import type { Model, ModelSettings } from "@openai/agents-core";
import type { Tokens } from "../budget/budget.ts";
import { Failure } from "../contract/errors.ts";
import type { ModelCall } from "./call.ts";

/** What differs between the provider's two APIs. The SDK's own Model converts requests and replies. */
export interface Api<Reply> {
  readonly path: string;
  settings(call: ModelCall): ModelSettings;
  /** The SDK's Model, which hands its request body to `send` in place of an HTTP client. */
  createModel(call: ModelCall, send: (body: object) => Promise<Reply>): Model;
  /** Notes the reply's usage and text in the call's progress, and throws where it cannot be used. */
  inspect(call: ModelCall, reply: Reply): void;
}

function count(value: unknown): number | undefined {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < 2 ** 31 ? value : undefined;
}

/** Undefined where the provider reported no usage, or the zeros that some servers send in its place. */
export function toTokens(reported: Record<keyof Tokens, unknown>): Tokens | undefined {
  const input = count(reported.input);
  const output = count(reported.output);
  if (!input || output === undefined) return undefined;
  const cachedInput = Math.min(count(reported.cachedInput) ?? 0, input);
  return { input, output, cachedInput, reasoning: count(reported.reasoning) ?? 0 };
}

export function outOfTokens(call: ModelCall): Failure {
  const message = `${call.model.name} was cut off at ${call.maxOutputTokens} output tokens; see limits.output_tokens and model.max_tokens`;
  return new Failure("output_token_limit", message, { providerCode: "max_output_tokens" });
}
