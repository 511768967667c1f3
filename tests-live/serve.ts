import { expect, onTestFinished } from "vitest";
import { loadAgent } from "../src/config/agent-file.ts";
import { createRuntime } from "../src/runtime/runtime.ts";
import { startServer } from "../src/server/server.ts";
import { createLogger } from "../src/telemetry/logger.ts";
import { agentFile } from "../tests/support/files.ts";
import { connectTo, STATE_KEY } from "../tests/support/harness.ts";
import { readSettings } from "./settings.ts";

export const live = readSettings(process.env);

const ANY_PORT = { host: "127.0.0.1", port: 0 };

interface Setup {
  /** Merged into the usual agent, and `model` into its model. */
  agent?: { model?: object; [key: string]: unknown };
  files?: Record<string, unknown>;
  artifactDir?: string;
}

/** The real server in this process, with an agent on the live model. */
export async function serve(api: string, { agent, files, artifactDir }: Setup = {}) {
  const file = {
    name: "live",
    instructions: { inline: "You are a helpful assistant. Answer in one short sentence." },
    observability: { disable_provider_tracing: true },
    ...agent,
    model: { ...live.model, api, ...agent?.model },
  };
  const logs: string[] = [];
  const logger = createLogger("warn", { write: (line) => void logs.push(line) });
  const agents = [loadAgent(agentFile(file, files), {})];
  const options = { agents, logger, artifactDir, stateKeys: [STATE_KEY] };
  const runtime = await createRuntime(options);
  const server = await startServer(runtime, { listen: ANY_PORT, adminListen: ANY_PORT, logger });
  onTestFinished(() => server.close());
  return { runtime, server, logs, ...connectTo(`http://${server.address}`) };
}

/** The turn ended well, and the server reported its usage. */
export function expectCompleted(result: Awaited<ReturnType<ReturnType<typeof connectTo>["run"]>>) {
  expect(result.error).toBeUndefined();
  expect(result.usage.input_tokens).toBeGreaterThan(0);
  expect(result.usage.output_tokens).toBeGreaterThan(0);
}
