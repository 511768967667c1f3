import type { AgentConfig } from "../config/agent.ts";
import { Failure } from "../contract/errors.ts";
import type { Fault } from "../contract/fault.ts";
import type { AgentRef } from "../contract/messages.ts";

/**
 * The agent that a request names: the pinned version, else the last one listed. A wrong name adds to `faults`.
 * A version that is not loaded throws, unless the request has faults, which no other replica would accept either.
 */
export function selectAgent(
  agents: readonly AgentConfig[],
  ref: AgentRef | undefined,
  faults: Fault[],
): AgentConfig | undefined {
  const names = [...new Set(agents.map(({ name }) => name))];
  const name = ref?.name.normalize() || (names.length === 1 ? names[0] : undefined);
  const versions = agents.filter((agent) => agent.name === name);
  if (versions.length === 0) {
    faults.push({ path: "agent.name", message: `must name a loaded agent: ${names.join(", ")}` });
    return undefined;
  }
  const agent = ref?.version ? versions.findLast(({ version }) => version === ref.version) : versions.at(-1);
  if (agent || faults.length > 0) return agent;
  const loaded = versions.map(({ version }) => version).join(", ");
  throw new Failure("version_unavailable", `version ${ref?.version} of ${name} is not loaded here; loaded: ${loaded}`);
}
