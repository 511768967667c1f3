import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { create, toBinary } from "@bufbuild/protobuf";
import { encodeEnvelope } from "@connectrpc/connect/protocol";
import { parseTimeout, setTrailerStatus } from "@connectrpc/connect/protocol-grpc";
import { Failure } from "../contract/errors.ts";
import { AgentRunEventSchema, AgentRunResultSchema, AgentRuntimeService } from "../contract/messages.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { takeIn } from "./intake.ts";

const RUN = `/${AgentRuntimeService.typeName}/Run`;
const RUN_STREAM = `${RUN}Stream`;
const HEADERS = { "content-type": "application/grpc", "grpc-accept-encoding": "gzip" };
const OK = { "grpc-status": "0" };

export function isGrpcTurn({ httpVersionMajor, method, url, headers }: IncomingMessage): boolean {
  const type = headers["content-type"];
  const isBinary = type === "application/grpc" || type === "application/grpc+proto";
  return httpVersionMajor === 2 && method === "POST" && isBinary && (url === RUN || url === RUN_STREAM);
}

/**
 * Serves Run and RunStream over binary gRPC, which is how workers call. Connect serves the same calls over every other
 * protocol; its general pipeline would take a sixth of a turn's CPU and stay in memory for as long as the turn runs.
 */
export async function serveGrpcTurn(
  runtime: Runtime,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const header = (name: string): string | undefined => request.headers[name] as string | undefined;
  const gone = new AbortController();
  const { signal } = gone;
  const cancel = (): void => gone.abort();
  response.once("close", cancel);
  let trailers: Record<string, string> = OK;
  try {
    const startedAt = performance.now();
    const { timeoutMs, error } = parseTimeout(header("grpc-timeout") ?? null, Number.POSITIVE_INFINITY);
    if (error) throw Failure.invalid([{ path: "", message: "the grpc-timeout header is malformed" }]);
    const framing = { declaredBytes: 0, isEnveloped: true, encoding: header("grpc-encoding") };
    const { message, faults, slot } = await takeIn(
      runtime,
      request.iterator({ destroyOnReturn: false }),
      framing,
      false,
    );
    const leftMs = timeoutMs === undefined ? undefined : timeoutMs - (performance.now() - startedAt);
    const options = {
      faults,
      slot,
      signal,
      timeoutMs: leftMs,
      traceparent: header("traceparent"),
      tracestate: header("tracestate"),
    };
    const write = (bytes: Uint8Array): boolean =>
      (response.headersSent ? response : response.writeHead(200, HEADERS)).write(encodeEnvelope(0, bytes));

    if (request.url === RUN) write(toBinary(AgentRunResultSchema, await runtime.run(message, options)));
    else {
      for await (const event of runtime.stream(message, options)) {
        const hasRoom = signal.aborted || write(toBinary(AgentRunEventSchema, create(AgentRunEventSchema, { event })));
        if (!hasRoom) await drained(response, signal, startedAt + (timeoutMs ?? Number.POSITIVE_INFINITY));
      }
    }
  } catch (error) {
    if (signal.aborted) return;
    trailers = Object.fromEntries(
      setTrailerStatus(new Headers(), runtime.refuse(Failure.from(error)).toConnectError()),
    );
  }
  response.off("close", cancel);
  if (!response.headersSent) response.writeHead(200, HEADERS);
  response.addTrailers(trailers);
  // What is left of a refused request is read and dropped, or it would hold the stream open.
  response.end(() => request.resume());
}

/** Waits for the caller to read. One that has not by its own deadline loses the stream, and so its place. */
async function drained(response: ServerResponse, signal: AbortSignal, deadline: number): Promise<void> {
  const leftMs = deadline - performance.now();
  const timer = leftMs < 2 ** 31 ? setTimeout(() => response.destroy(), Math.max(leftMs, 0)) : undefined;
  await once(response, "drain", { signal }).catch(() => {});
  clearTimeout(timer);
}
