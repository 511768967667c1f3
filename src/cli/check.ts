import { loadAgents } from "./load-agents.ts";

export function check(files: readonly string[]): void {
  const { agents, errors } = loadAgents(files);
  for (const { name, version, model, warnings } of agents) {
    console.log(`${name} is valid: version ${version}, ${model.name} on ${model.provider} (${model.api})`);
    for (const warning of warnings) console.error(`${name}: warning: ${warning}`);
  }
  for (const error of errors) console.error(error.message);
  if (errors.length > 0) process.exitCode = 1;
}
