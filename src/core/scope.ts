import type { Span } from "../telemetry/span.ts";

/** Who is acting within a turn: its own agent, a specialist, or the target of a handoff. */
export interface Scope {
  readonly agentName: string;
  readonly span: Span;
}
