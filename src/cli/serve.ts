import type { Address } from "../contract/address.ts";
import { createRuntime } from "../runtime/runtime.ts";
import { startServer } from "../server/server.ts";
import { createLogger } from "../telemetry/logger.ts";
import { loadAgents } from "./load-agents.ts";
import { type RuntimeFlags, runtimeSettings } from "./settings.ts";

export interface ServeFlags extends RuntimeFlags {
  readonly listen: Address;
  readonly adminListen: Address;
  readonly logLevel: string;
}

export async function serve(files: readonly string[], flags: ServeFlags): Promise<void> {
  const logger = createLogger(flags.logLevel);
  const { agents, errors } = loadAgents(files);
  if (errors.length > 0) {
    logger.fatal({ faults: errors.flatMap(({ faults }) => faults) }, errors.map(({ message }) => message).join("\n"));
    process.exit(1);
  }
  for (const { name, warnings } of agents) for (const warning of warnings) logger.warn({ agent: name }, warning);

  try {
    const runtime = createRuntime({ agents, logger, ...runtimeSettings(flags) });
    const server = await startServer(runtime, { ...flags, logger });
    const stop = (): void => void server.close().then(() => process.exit(0));
    process.on("SIGTERM", stop).on("SIGINT", stop);
    const loaded = agents.map(({ name, version }) => ({ name, version }));
    logger.info({ listen: server.address, admin_listen: server.adminAddress, agents: loaded }, "ready");
  } catch (error) {
    logger.fatal((error as Error).message);
    process.exit(1);
  }
}
