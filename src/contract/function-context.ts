import type { JsonObject } from "@bufbuild/protobuf";

/** The second argument of a function tool. The model sees none of it. What the request left out is undefined. */
export interface FunctionContext {
  /** Aborts when the function's time is up or its turn ends early. */
  readonly signal: AbortSignal;
  /** The same for the same call in every attempt at a run, so it serves as an idempotency key. */
  readonly call_id: string;
  readonly run_id: string;
  readonly workspace_id: string;
  /** As the request has it, in snake_case JSON. */
  readonly actor: JsonObject | undefined;
  readonly goal_id: string | undefined;
  /** As the request has it, in snake_case JSON. */
  readonly subject_run: JsonObject | undefined;
  readonly session_id: string | undefined;
  /** The approval that lets this call run. */
  readonly interruption_id: string | undefined;
  /** The W3C header by which a callee continues the turn's trace. */
  readonly traceparent: string;
}
