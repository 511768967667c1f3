// Code generated from schemas/agent-tests.schema.json by scripts/generate.mjs. DO NOT EDIT.

/**
 * What oneturn test runs.
 */
export type TestCases = TestCase[];

/**
 * The keys of an agent file that oneturn test reads.
 */
export interface AgentTests {
  test_cases?: TestCases;
  evaluations?: Evaluations;
  [k: string]: unknown;
}
export interface TestCase {
  name: string;
  /**
   * One user message.
   */
  input?: string;
  /**
   * The user messages of one session.
   *
   * @minItems 1
   */
  turns?: TestTurn[];
  /**
   * The path of a request file.
   */
  request?: string;
  /**
   * The result of each read, by capability id.
   */
  gateway?: {
    [k: string]: CannedRead;
  };
  /**
   * Tools or capability ids that the model must call.
   *
   * @minItems 1
   */
  expected_tools?: string[];
  /**
   * Tools or capability ids that the model must not try to call.
   *
   * @minItems 1
   */
  forbidden_tools?: string[];
  /**
   * Actions that the proposal must hold.
   *
   * @minItems 1
   */
  expected_actions?: ActionPattern[];
  /**
   * Actions that the proposal must not hold.
   *
   * @minItems 1
   */
  forbidden_actions?: ActionPattern[];
  next_step?: "continue" | "wait" | "ask_human" | "complete" | "abandon";
  /**
   * The most that the agent may spend. The judge's cost is not counted.
   */
  max_cost_usd?: number;
  /**
   * A reference answer, compared by text overlap.
   */
  ground_truth?: string;
  thresholds?: Thresholds;
  /**
   * Statements about the answer, each judged by a model.
   *
   * @minItems 1
   */
  criteria?: string[];
  /**
   * The least share of the answer's claims that the retrieved passages must support.
   */
  faithfulness?: number;
}
export interface TestTurn {
  input: string;
  /**
   * Tools or capability ids that the model must call.
   *
   * @minItems 1
   */
  expected_tools?: string[];
  /**
   * Tools or capability ids that the model must not try to call.
   *
   * @minItems 1
   */
  forbidden_tools?: string[];
  /**
   * The most that the agent may spend. The judge's cost is not counted.
   */
  max_cost_usd?: number;
  /**
   * A reference answer, compared by text overlap.
   */
  ground_truth?: string;
  thresholds?: Thresholds;
  /**
   * Statements about the answer, each judged by a model.
   *
   * @minItems 1
   */
  criteria?: string[];
  /**
   * The least share of the answer's claims that the retrieved passages must support.
   */
  faithfulness?: number;
}
/**
 * The least overlap with ground_truth, for each metric that is named.
 */
export interface Thresholds {
  f1?: number;
  rouge_l?: number;
  bleu?: number;
}
export interface CannedRead {
  /**
   * Any JSON value.
   */
  result?:
    | {
        [k: string]: unknown;
      }
    | unknown[]
    | string
    | number
    | boolean
    | null;
  refusal?: string;
  evidence_ref?: string;
}
export interface ActionPattern {
  capability: string;
  /**
   * Keys that the action's input must have, with these values.
   */
  input?: {
    [k: string]: unknown;
  };
}
/**
 * Settings that all test cases share.
 */
export interface Evaluations {
  /**
   * The judge: a model's name on the agent's endpoint, or a whole model block.
   */
  model?: string | ModelBlock;
  thresholds?: Thresholds;
}
export interface ModelBlock {
  provider: "openai" | "azure_openai" | "openai_compatible" | "ollama" | "scripted";
  /**
   * For the provider scripted: the file of replies that stand in for a model.
   */
  script?: string;
  /**
   * The model, or on Azure the deployment.
   */
  name: string;
  /**
   * Base URL of the API.
   */
  endpoint?: string;
  api_key?: string;
  /**
   * Extra HTTP headers for this provider alone.
   */
  headers?: Headers;
  api?: "responses" | "chat_completions";
  temperature?: number;
  top_p?: number;
  /**
   * Most output tokens of one model call.
   */
  max_tokens?: number;
  /**
   * Reasoning effort; max is sent as xhigh.
   */
  effort?: "none" | "minimal" | "low" | "medium" | "high" | "max";
  /**
   * US dollars per million tokens, in place of the bundled table.
   */
  price?: {
    input: number;
    cached_input?: number;
    output: number;
  };
  /**
   * The longest silence of one attempt before it is given up.
   */
  stall_timeout_ms?: number;
}
export interface Headers {
  [k: string]: string;
}
