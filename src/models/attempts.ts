import { create } from "@bufbuild/protobuf";
import { Failure } from "../contract/errors.ts";
import { AttemptOutcome, ModelAttemptSchema } from "../contract/messages.ts";
import { recorded } from "../core/recorded.ts";
import type { ModelWrapper } from "./call.ts";

const MIN_OUTPUT_TOKENS = 16;
/** Chat Completions refuses a cap above the model's own, and this is the least among current models. */
const CHAT_OUTPUT_TOKENS = 16_384;

/** Caps each provider attempt at the output tokens left, and puts it on the turn's account and receipt. */
export const withAttempts: ModelWrapper = (next) => async (call) => {
  const { turn, model, progress } = call;
  const left = turn.budget.outputTokensLeft;
  if (left < MIN_OUTPUT_TOKENS) {
    throw new Failure("output_token_limit", `the turn used its ${turn.budget.limits.outputTokens} output tokens`);
  }
  const maxOutputTokens = Math.min(left, model.maxTokens ?? (model.api === "responses" ? left : CHAT_OUTPUT_TOKENS));
  const startOffsetMs = turn.elapsedMs;
  return recorded(
    turn,
    () => next({ ...call, maxOutputTokens }),
    (outcome) => {
      const failure = "error" in outcome ? Failure.from(outcome.error) : undefined;
      const { tokens } = progress;
      if (tokens) turn.budget.addTokens(tokens);
      turn.partialText = progress.text || turn.partialText;
      if (progress.thinking) turn.thinking += (turn.thinking && "\n\n") + progress.thinking;
      turn.attempts.push(
        create(ModelAttemptSchema, {
          agent: call.agentName,
          provider: model.provider,
          model: model.name,
          outcome: turn.failure ? AttemptOutcome.ABORTED : failure ? AttemptOutcome.FAILED : AttemptOutcome.OK,
          errorKind: failure?.kind,
          providerCode: failure?.details.providerCode,
          inputTokens: tokens?.input,
          cachedInputTokens: tokens?.cachedInput,
          outputTokens: tokens?.output,
          reasoningTokens: tokens?.reasoning,
          startOffsetMs,
          durationMs: turn.elapsedMs - startOffsetMs,
        }),
      );
    },
  );
};
