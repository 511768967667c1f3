import { toJsonString } from "@bufbuild/protobuf";
import { FileError, readDocument } from "../config/document.ts";
import { Failure } from "../contract/errors.ts";
import { AgentRunResultSchema, RunStatus } from "../contract/messages.ts";
import { readRequest } from "../contract/read-json.ts";
import { report } from "./report.ts";
import type { RuntimeFlags } from "./settings.ts";
import { withRuntime } from "./with-runtime.ts";

export async function run(
  agentFile: string,
  requestFile: string,
  flags: RuntimeFlags & { json?: boolean },
): Promise<void> {
  const document = readDocument(requestFile);
  const { message, faults } = readRequest(document.value, { shortEnums: true });
  await withRuntime(agentFile, flags, async (runtime) => {
    const interrupt = new AbortController();
    process.on("SIGINT", () => interrupt.abort());
    const result = await runtime.run(message, { faults, signal: interrupt.signal }).catch((error: unknown) => {
      throw error instanceof Failure && error.details.faults ? new FileError(document, error.details.faults) : error;
    });
    console.log(flags.json ? toJsonString(AgentRunResultSchema, result, { useProtoFieldName: true }) : report(result));
    if (result.status === RunStatus.FAILED) process.exitCode = 1;
  });
}
