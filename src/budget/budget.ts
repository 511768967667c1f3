import type { TurnLimits } from "../config/agent.ts";

export interface Tokens {
  /** Cached ones included. */
  readonly input: number;
  readonly cachedInput: number;
  /** Reasoning included. */
  readonly output: number;
  readonly reasoning: number;
}

/** What a turn has used so far. */
export interface Spend {
  modelCalls: number;
  toolCalls: number;
  inputTokens: number;
  cachedInputTokens: number;
  outputTokens: number;
  reasoningTokens: number;
}

/** One turn's account, shared by every model and tool call in it. */
export class Budget {
  readonly limits: TurnLimits;
  readonly spend: Spend = {
    modelCalls: 0,
    toolCalls: 0,
    inputTokens: 0,
    cachedInputTokens: 0,
    outputTokens: 0,
    reasoningTokens: 0,
  };

  constructor(limits: TurnLimits) {
    this.limits = limits;
  }

  get modelCallsLeft(): number {
    return this.limits.maxTurns - this.spend.modelCalls;
  }

  get toolCallsLeft(): number {
    return this.limits.toolCalls - this.spend.toolCalls;
  }

  get outputTokensLeft(): number {
    return this.limits.outputTokens - this.spend.outputTokens;
  }

  addTokens(tokens: Tokens): void {
    this.spend.inputTokens += tokens.input;
    this.spend.cachedInputTokens += tokens.cachedInput;
    this.spend.outputTokens += tokens.output;
    this.spend.reasoningTokens += tokens.reasoning;
  }
}
