import type { Scope } from "../core/scope.ts";
import type { Turn } from "../core/turn.ts";

/** Opens a handoff's event and spans, and returns the scope of the agent that takes over. They close with the turn. */
export function handOff(turn: Turn, from: Scope, toAgent: string, callId: string): Scope {
  const value = { fromAgent: from.agentName, toAgent, callId, parentCallId: from.parentCallId };
  const handoff = from.span.child({ type: "handoff", from: from.agentName, to: toAgent });
  const span = handoff.child({ type: "agent", name: toAgent });
  turn.lastAgent = toAgent;
  turn.emit({ case: "handoff", value });
  turn.onClose(() => {
    span.end({ errorType: turn.failure?.reason });
    handoff.end();
    turn.emit({ case: "handoffEnded", value });
  });
  return { ...from, agentName: toAgent, span, parentCallId: callId };
}
