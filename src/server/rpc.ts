import type { RequestListener } from "node:http";
import { ConnectError, type ConnectRouter, type HandlerContext } from "@connectrpc/connect";
import { connectNodeAdapter } from "@connectrpc/connect-node";
import { Health } from "../../gen/ts/grpc/health/v1/health_pb.ts";
import { Failure } from "../contract/errors.ts";
import { AgentRunRequestSchema, AgentRuntimeService } from "../contract/messages.ts";
import type { RunOptions, Runtime } from "../runtime/runtime.ts";
import type { Logger } from "../telemetry/logger.ts";
import { registerHealth } from "./health.ts";
import { intakeOf, withIntake } from "./intake.ts";
import { registerReflection } from "./reflection.ts";

/** For the methods that take no AgentRunRequest. */
const MAX_SMALL_REQUEST_BYTES = 64 * 1024;
/** Callers are near, so compressing an ordinary result would cost more than it saves. */
const COMPRESS_FROM_BYTES = 64 * 1024;

/** Serves gRPC, Connect and gRPC-Web. */
export function createRpcHandler(runtime: Runtime, logger: Logger, stopping: AbortSignal): RequestListener {
  function refusal(error: unknown): never {
    if (error instanceof ConnectError) throw error;
    const failure = Failure.from(error);
    if (failure.cause) logger.error({ err: failure.cause }, "a request failed before its turn");
    throw failure.toConnectError();
  }

  function routes(router: ConnectRouter): void {
    router.service(AgentRuntimeService, {
      run: (_empty, context) => runtime.run(intakeOf(context).message, runOptions(context)).catch(refusal),
      async *runStream(_empty, context) {
        try {
          for await (const event of runtime.stream(intakeOf(context).message, runOptions(context))) yield { event };
        } catch (error) {
          refusal(error);
        }
      },
      preview: (_empty, context) => runtime.preview(intakeOf(context).message, runOptions(context)).catch(refusal),
      describe: () => runtime.describe(),
    });
    registerHealth(router, stopping);
    registerReflection(router, [AgentRuntimeService.file, Health.file]);
    for (const [index, handler] of router.handlers.entries()) {
      if (handler.method.input === AgentRunRequestSchema) router.handlers[index] = withIntake(handler, runtime.admit);
    }
  }

  return connectNodeAdapter({
    routes,
    readMaxBytes: MAX_SMALL_REQUEST_BYTES,
    compressMinBytes: COMPRESS_FROM_BYTES,
    jsonOptions: { ignoreUnknownFields: false, useProtoFieldName: true },
  });
}

function runOptions(context: HandlerContext): RunOptions {
  const { faults, slot } = intakeOf(context);
  return { faults, slot, signal: context.signal, timeoutMs: context.timeoutMs() };
}
