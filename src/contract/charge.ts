export interface Tokens {
  /** Cache reads and writes included. */
  readonly input: number;
  readonly cachedInput: number;
  readonly cacheWrite?: number;
  /** Reasoning included. */
  readonly output: number;
  readonly reasoning: number;
}

/** What an attempt puts on the turn's account. */
export interface Charge {
  readonly tokens: Tokens;
  readonly costMicrounits: number;
  readonly isEstimate: boolean;
}
