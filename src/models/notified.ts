import type { ModelStep } from "./call.ts";

/** Tells an agent's Notification hooks of the start and end of each model call. */
export function withNotifications(next: ModelStep): ModelStep {
  return (call) => {
    const { turn, scope, model } = call;
    if (!turn.hooks) return next(call);
    const tell = (phase: string): void =>
      turn.hooks?.tell(turn, "Notification", scope.agentName, { phase, model: model.name });
    tell("model_call_started");
    return next(call).finally(() => tell("model_call_ended"));
  };
}
