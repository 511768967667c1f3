import type { RequestListener } from "node:http";
import type { ConnectRouter, HandlerContext } from "@connectrpc/connect";
import { connectNodeAdapter } from "@connectrpc/connect-node";
import { Health } from "../../gen/ts/grpc/health/v1/health_pb.ts";
import { Failure } from "../contract/errors.ts";
import { AgentRunRequestSchema, AgentRuntimeService } from "../contract/messages.ts";
import type { RunOptions, Runtime } from "../runtime/runtime.ts";
import type { Logger } from "../telemetry/logger.ts";
import { registerHealth } from "./health.ts";
import { readingOf, withIntake } from "./intake.ts";
import { registerReflection } from "./reflection.ts";

/** For the methods that take no AgentRunRequest. */
const MAX_SMALL_REQUEST_BYTES = 64 * 1024;
/** Callers are near, so compressing an ordinary result would cost more than it saves. */
const COMPRESS_FROM_BYTES = 64 * 1024;

/** Serves gRPC, Connect and gRPC-Web. */
export function createRpcHandler(runtime: Runtime, logger: Logger, stopping: AbortSignal): RequestListener {
  function refusal(error: unknown): never {
    const failure = Failure.from(error);
    if (failure.cause) logger.error({ err: failure.cause }, "a request failed before its turn");
    throw failure.toConnectError();
  }

  function routes(router: ConnectRouter): void {
    router.service(AgentRuntimeService, {
      run: (_empty, context) => runtime.run(readingOf(context).message, runOptions(context)).catch(refusal),
      describe: () => runtime.describe(),
    });
    registerHealth(router, stopping);
    registerReflection(router, [AgentRuntimeService.file, Health.file]);
    for (const [index, handler] of router.handlers.entries()) {
      if (handler.method.input === AgentRunRequestSchema) router.handlers[index] = withIntake(handler);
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
  return { faults: readingOf(context).faults, signal: context.signal, timeoutMs: context.timeoutMs() };
}
