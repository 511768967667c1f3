import type { RequestListener } from "node:http";
import {
  ConnectError,
  type ConnectRouter,
  createContextKey,
  createContextValues,
  type HandlerContext,
} from "@connectrpc/connect";
import { connectNodeAdapter } from "@connectrpc/connect-node";
import { Health } from "../../gen/ts/grpc/health/v1/health_pb.ts";
import { Failure } from "../contract/errors.ts";
import { AgentRunRequestSchema, AgentRuntimeService } from "../contract/messages.ts";
import type { RunOptions, Runtime } from "../runtime/runtime.ts";
import type { CheckCaller } from "./callers.ts";
import { isGrpcTurn, serveGrpcTurn } from "./grpc-turns.ts";
import { registerHealth } from "./health.ts";
import { answerWithoutBody, mendAuthority } from "./http.ts";
import { intakeOf, withIntake } from "./intake.ts";
import { withMediaTypeHelp } from "./media-type.ts";
import { registerReflection } from "./reflection.ts";

/** For the methods that take no AgentRunRequest. */
const MAX_SMALL_REQUEST_BYTES = 64 * 1024;
/** Callers are near, so compressing an ordinary result would cost more than it saves. */
const COMPRESS_FROM_BYTES = 64 * 1024;
const HEALTH_PATH = `/${Health.typeName}/`;
const CALLER_FAILURE = createContextKey<Failure | undefined>(undefined);

/** Serves gRPC, Connect and gRPC-Web. */
export function createRpcHandler(runtime: Runtime, checkCaller: CheckCaller, stopping: AbortSignal): RequestListener {
  function refusal(error: unknown): never {
    if (error instanceof ConnectError) throw error;
    throw runtime.refuse(Failure.from(error)).toConnectError();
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
      const takesTurn = handler.method.input === AgentRunRequestSchema;
      router.handlers[index] = withMediaTypeHelp(takesTurn ? withIntake(handler, runtime) : handler);
    }
  }

  const turnedAway = new WeakMap<object, Failure>();
  const handle = connectNodeAdapter({
    routes,
    contextValues: (request) => createContextValues().set(CALLER_FAILURE, turnedAway.get(request)),
    // Connect calls this before it reads the body, and so before a slot is taken.
    requestGate({ values }) {
      const failure = values.get(CALLER_FAILURE);
      if (failure) refusal(failure);
    },
    readMaxBytes: MAX_SMALL_REQUEST_BYTES,
    compressMinBytes: COMPRESS_FROM_BYTES,
    jsonOptions: { ignoreUnknownFields: false, useProtoFieldName: true },
  });
  return (request, response) => {
    const failure = request.url?.startsWith(HEALTH_PATH) ? undefined : checkCaller(request);
    if (!failure && isGrpcTurn(request)) return void serveGrpcTurn(runtime, request, response);
    if (failure) {
      turnedAway.set(request, failure);
      answerWithoutBody(request, response);
    }
    mendAuthority(request);
    try {
      handle(request, response);
    } catch {
      // Connect throws at once for a request target or header that it cannot represent, which must not end the process.
      response.writeHead(400).end();
    }
  };
}

function runOptions(context: HandlerContext): RunOptions {
  const { faults, slot } = intakeOf(context);
  return {
    faults,
    slot,
    traceparent: context.requestHeader.get("traceparent") ?? undefined,
    tracestate: context.requestHeader.get("tracestate") ?? undefined,
    signal: context.signal,
    timeoutMs: context.timeoutMs(),
  };
}
