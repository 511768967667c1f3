import type { AgentConfig } from "../config/agent.ts";
import { loadAgent } from "../config/agent-file.ts";
import { FileError } from "../config/document.ts";

/** Loads every file that it can, so that one bad file does not hide the next one's faults. */
export function loadAgents(files: readonly string[]): { agents: AgentConfig[]; errors: FileError[] } {
  const agents: AgentConfig[] = [];
  const errors: FileError[] = [];
  for (const file of files) {
    try {
      agents.push(loadAgent(file, process.env));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      errors.push(error);
    }
  }
  return { agents, errors };
}
