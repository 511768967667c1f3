import { type Charge, type Quote, type Reservation, roundUp } from "../budget/budget.ts";
import { priceOf } from "../config/price.ts";
import { Failure } from "../contract/errors.ts";
import { recorded } from "../core/recorded.ts";
import type { Attempt, AttemptStep } from "./call.ts";
import { inputBound } from "./input-bound.ts";
import { recordAttempt } from "./receipt.ts";

/** Chat Completions refuses a cap above the model's own, and this is the least among current models. */
const CHAT_OUTPUT_TOKENS = 16_384;
const BYTES_PER_TOKEN = 4;
const NO_TOKENS = { input: 0, cachedInput: 0, output: 0, reasoning: 0 };

/** Reserves tokens and money before each provider attempt, caps its output to fit, and settles however it ends. */
export function withBudget(next: AttemptStep): AttemptStep {
  return async (attempt) => {
    const { turn, model, meter, progress } = attempt;
    const { last } = meter;
    let quote: Quote | undefined;
    const reservation = await turn.budget.reserve({
      maxOutputTokens: model.maxTokens ?? (model.api === "responses" ? Number.POSITIVE_INFINITY : CHAT_OUTPUT_TOKENS),
      shares: false,
      quote: () => (quote ??= quoteFor(attempt, inputBound(last, model, attempt.request))),
    });
    const startOffsetMs = turn.elapsedMs;
    return recorded(
      turn,
      () => next({ ...attempt, reservation }),
      (outcome) => {
        const charge = chargeFor(attempt, reservation);
        turn.budget.settle(reservation, charge);
        // The note that asks for an answer is not part of the history that the next call extends.
        if (progress.tokens && !attempt.answerOnly) {
          meter.last = { model, tokens: progress.tokens.input, items: attempt.request.input.length };
        }
        recordAttempt(attempt, startOffsetMs, charge, "error" in outcome ? Failure.from(outcome.error) : undefined);
      },
    );
  };
}

/** At the worst rates: where writing to the prompt cache costs extra, all of the input may be written. */
function quoteFor({ model }: Attempt, input: number): Quote {
  const sample = 1_000_000;
  const price = priceOf(model, { input, cachedInput: 0, cacheWrite: input, output: sample });
  return { input: price?.input ?? 0, perOutputToken: (price?.output ?? 0) / sample };
}

function chargeFor({ model, progress }: Attempt, reservation: Reservation): Charge {
  const { tokens } = progress;
  if (tokens) {
    const price = priceOf(model, tokens, progress.servedModel);
    return { tokens, costMicrounits: price ? roundUp(price.input + price.output) : 0, isEstimate: false };
  }
  if (progress.isFree) return { tokens: NO_TOKENS, costMicrounits: 0, isEstimate: false };
  // The provider may bill all that it was allowed to write. Charging those tokens too would leave a retry none.
  const seenBytes = Buffer.byteLength(progress.text + progress.thinking) + progress.argumentBytes;
  const output = Math.min(Math.ceil(seenBytes / BYTES_PER_TOKEN), reservation.outputTokens);
  return { tokens: { ...NO_TOKENS, output }, costMicrounits: reservation.costMicrounits(), isEstimate: true };
}
