// Code generated from schemas/agent-tests.schema.json by scripts/generate.mjs. DO NOT EDIT.

export type TestCases = unknown[];

/**
 * The keys of an agent file that oneturn test reads.
 */
export interface AgentTests {
  test_cases?: TestCases;
  evaluations?: Evaluations;
  [k: string]: unknown;
}
export interface Evaluations {
  [k: string]: unknown;
}
