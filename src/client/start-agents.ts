import type { AgentConfig } from "../config/agent.ts";
import { mapModels, modelsIn } from "../config/map-models.ts";

/** Starts a loopback provider for each script that the agents' models name, and points those models at it. */
export async function startAgents(
  agents: readonly AgentConfig[],
): Promise<{ agents: AgentConfig[]; close(): Promise<void> }> {
  const files = new Set(agents.flatMap(modelsIn).flatMap(({ script }) => script ?? []));
  if (files.size === 0) return { agents: [...agents], close: async () => {} };
  const { loadScript, startScriptedProvider } = await import("../testing/index.ts");
  // All are read first, so that a faulty one leaves nothing listening.
  const scripts = [...files].map((file) => ({ file, script: loadScript(file) }));
  const started = await Promise.all(
    scripts.map(async ({ file, script }) => ({ file, ...(await startScriptedProvider(script, { record: false })) })),
  );
  return {
    agents: agents.map((agent) =>
      mapModels(agent, (model) => ({
        ...model,
        endpoint: started.find(({ file }) => file === model.script)?.url ?? model.endpoint,
      })),
    ),
    close: async () => void (await Promise.all(started.map(({ close }) => close()))),
  };
}
