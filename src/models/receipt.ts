import { create } from "@bufbuild/protobuf";
import type { Charge } from "../contract/charge.ts";
import type { Failure } from "../contract/errors.ts";
import { AttemptOutcome, ModelAttemptSchema } from "../contract/messages.ts";
import type { Attempt } from "./call.ts";

/** Puts a finished attempt on the turn's receipt, and keeps what it said for the result. */
export function recordAttempt(
  attempt: Attempt,
  startOffsetMs: number,
  charge: Charge,
  failure: Failure | undefined,
): void {
  const { turn, model, progress } = attempt;
  const { tokens } = charge;
  turn.partialText = progress.text || turn.partialText;
  if (progress.shown || !failure) turn.addThinking(progress.thinking, progress.shown);
  turn.attempts.push(
    create(ModelAttemptSchema, {
      agent: attempt.scope.agentName,
      provider: model.provider,
      model: model.name,
      fallback: attempt.isFallback,
      outcome: turn.failure ? AttemptOutcome.ABORTED : failure ? AttemptOutcome.FAILED : AttemptOutcome.OK,
      errorKind: failure?.kind,
      providerCode: turn.scrub(failure?.details.providerCode ?? ""),
      inputTokens: tokens.input,
      cachedInputTokens: tokens.cachedInput,
      outputTokens: tokens.output,
      reasoningTokens: tokens.reasoning,
      costMicrounits: BigInt(charge.costMicrounits),
      costIsEstimate: charge.isEstimate,
      startOffsetMs,
      durationMs: turn.elapsedMs - startOffsetMs,
    }),
  );
}
