import type { AgentConfig } from "../config/agent.ts";
import { secretsOf } from "../config/secrets.ts";
import { Failure } from "../contract/errors.ts";
import type { Fault } from "../contract/fault.ts";
import type { AgentRef } from "../contract/messages.ts";
import { createRedactor } from "../redaction/secrets.ts";
import type { Tracing } from "../telemetry/policies.ts";
import type { LoadedAgent } from "../turn/plan.ts";

/** Gives each agent its trace policy, and a redactor that knows the secrets of every agent in the process. */
export function equipAgents(
  agents: readonly AgentConfig[],
  otherSecrets: readonly string[],
  tracing: Tracing,
): Promise<LoadedAgent[]> {
  const secrets = [...otherSecrets, ...agents.flatMap(secretsOf)];
  return Promise.all(
    agents.map(async (agent) => {
      const redactor = createRedactor({ secrets, patterns: agent.redactionPatterns });
      return { agent, tracePolicy: await tracing.policyFor(agent, redactor) };
    }),
  );
}

/**
 * The agent that a request names: the pinned version, else the last one listed. A wrong name adds to `faults`.
 * A version that is not loaded throws, unless the request has faults, which no other replica would accept either.
 */
export function selectAgent(
  agents: readonly LoadedAgent[],
  ref: AgentRef | undefined,
  faults: Fault[],
): LoadedAgent | undefined {
  const names = [...new Set(agents.map(({ agent }) => agent.name))];
  const name = ref?.name.normalize() || (names.length === 1 ? names[0] : undefined);
  const versions = agents.filter(({ agent }) => agent.name === name);
  if (versions.length === 0) {
    faults.push({ path: "agent.name", message: `must name a loaded agent: ${names.join(", ")}` });
    return undefined;
  }
  const agent = ref?.version ? versions.findLast(({ agent }) => agent.version === ref.version) : versions.at(-1);
  if (agent || faults.length > 0) return agent;
  const loaded = versions.map(({ agent }) => agent.version).join(", ");
  throw new Failure("version_unavailable", `version ${ref?.version} of ${name} is not loaded here; loaded: ${loaded}`);
}
