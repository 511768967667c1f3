import { loadAgent } from "../config/agent-file.ts";
import { createRuntime, type Runtime } from "../runtime/runtime.ts";
import { generateKey } from "../state/seal.ts";
import { createLogger } from "../telemetry/logger.ts";
import { startAgents } from "./load-agents.ts";
import { type RuntimeFlags, runtimeSettings } from "./settings.ts";

/**
 * Lends a command a runtime for one agent, with its indexes complete, and closes it afterwards.
 * With `ownKey`, tokens work for as long as the command runs even where no key is set.
 */
export async function withRuntime(
  agentFile: string,
  flags: RuntimeFlags & { ownKey?: boolean },
  use: (runtime: Runtime) => Promise<void>,
): Promise<void> {
  const agent = loadAgent(agentFile, process.env);
  for (const warning of agent.warnings) console.error(`warning: ${warning}`);
  const started = await startAgents([agent]);
  let runtime: Runtime | undefined;
  try {
    const settings = runtimeSettings(flags);
    const stateKeys = settings.stateKeys ?? (flags.ownKey ? [generateKey()] : undefined);
    runtime = await createRuntime({
      ...settings,
      stateKeys,
      agents: started.agents,
      logger: createLogger("warn", process.stderr),
    });
    const failures = await runtime.index();
    if (failures.length > 0) throw new Error(failures.map((failure) => `indexing failed for ${failure}`).join("\n"));
    await use(runtime);
  } finally {
    await runtime?.close();
    await started.close();
  }
}
