import { toJsonString } from "@bufbuild/protobuf";
import { loadAgent } from "../config/agent-file.ts";
import { FileError, readDocument } from "../config/document.ts";
import { Failure } from "../contract/errors.ts";
import { AgentRunResultSchema, RunStatus } from "../contract/messages.ts";
import { readRequest } from "../contract/read-json.ts";
import { createRuntime } from "../runtime/runtime.ts";
import { createLogger } from "../telemetry/logger.ts";
import { report } from "./report.ts";
import { type RuntimeFlags, runtimeSettings } from "./settings.ts";

export async function run(
  agentFile: string,
  requestFile: string,
  flags: RuntimeFlags & { json?: boolean },
): Promise<void> {
  const agent = loadAgent(agentFile, process.env);
  for (const warning of agent.warnings) console.error(`warning: ${warning}`);
  const document = readDocument(requestFile);
  const { message, faults } = readRequest(document.value, { shortEnums: true });
  const runtime = await createRuntime({
    agents: [agent],
    logger: createLogger("warn", process.stderr),
    ...runtimeSettings(flags),
  });
  const interrupt = new AbortController();
  process.on("SIGINT", () => interrupt.abort());
  try {
    const result = await runtime.run(message, { faults, signal: interrupt.signal });
    console.log(flags.json ? toJsonString(AgentRunResultSchema, result, { useProtoFieldName: true }) : report(result));
    if (result.status === RunStatus.FAILED) process.exitCode = 1;
  } catch (error) {
    throw error instanceof Failure && error.details.faults ? new FileError(document, error.details.faults) : error;
  } finally {
    await runtime.close();
  }
}
