import type { JsonObject } from "@bufbuild/protobuf";
import type { Model, ModelSettings } from "@openai/agents-core";
import type { Tokens } from "../contract/charge.ts";
import { Failure } from "../contract/errors.ts";
import type { Attempt } from "./call.ts";

/** What differs between the provider's two APIs. The SDK's own Model converts requests and replies. */
export interface Api<Reply> {
  readonly path: string;
  /** What makes a request body ask for a stream. */
  readonly streamOptions: object;
  settings(attempt: Attempt): ModelSettings;
  /** The SDK's Model, which hands its request body to `send` in place of an HTTP client. */
  createModel(attempt: Attempt, send: (body: object) => Promise<Reply>): Model;
  /** Notes the reply's usage and text in the attempt's progress, and throws where it cannot be used. */
  inspect(attempt: Attempt, reply: Reply): void;
  createStreamReader(attempt: Attempt, sink: StreamSink): StreamReader<Reply>;
}

export interface StreamSink {
  text(delta: string): void;
  thinking(delta: string): void;
}

export interface StreamReader<Reply> {
  /** Returns whether that was the last event. */
  read(event: JsonObject): boolean;
  /** The whole reply, or undefined where the stream ended before it did. */
  finish(): Reply | undefined;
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
  const cacheWrite = Math.min(count(reported.cacheWrite) ?? 0, input - cachedInput);
  return { input, output, cachedInput, cacheWrite, reasoning: count(reported.reasoning) ?? 0 };
}

export function outOfTokens({ model, reservation }: Attempt): Failure {
  const limit = reservation?.boundBy ?? "output_token_limit";
  const setBy = limit === "cost_limit" ? "the cost limit" : "limits.output_tokens or model.max_tokens";
  const message = `${model.name} was cut off at ${reservation?.outputTokens} output tokens, a cap set by ${setBy}`;
  return new Failure(limit, message, { providerCode: "max_output_tokens" });
}
