import type { AgentFile } from "../../gen/schemas/agent.ts";
import type { Loading } from "./loading.ts";

export interface TestsConfig {
  readonly cases: readonly unknown[];
}

export function resolveTests(file: AgentFile, _loading: Loading): TestsConfig {
  return { cases: file.test_cases ?? [] };
}
