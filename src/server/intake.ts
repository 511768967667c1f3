import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { createContextKey, createContextValues, type HandlerContext } from "@connectrpc/connect";
import type { UniversalHandler, UniversalServerRequest } from "@connectrpc/connect/protocol";
import { MAX_REQUEST_BYTES } from "../contract/bounds.ts";
import { Failure } from "../contract/errors.ts";
import type { AgentRunRequest } from "../contract/messages.ts";
import { readBinaryRequest } from "../contract/read-binary.ts";
import { type Reading, readRequest } from "../contract/read-json.ts";
import type { Slot } from "../runtime/capacity.ts";
import type { Runtime } from "../runtime/runtime.ts";

/** An admitted request, with its faults against the contract. */
export interface Intake extends Reading<AgentRunRequest> {
  readonly slot: Slot;
}

const INTAKE = createContextKey<Intake | undefined>(undefined);
/** A caller that never finishes its request must not keep a slot. */
const BODY_TIMEOUT_MS = 30_000;
const ENCODING_HEADERS = ["content-encoding", "grpc-encoding", "connect-content-encoding"];
const ENVELOPE_BYTES = 5;
const utf8 = new TextDecoder("utf-8", { fatal: true });

const EMPTY = {
  binary: { bare: Buffer.alloc(0), enveloped: Buffer.alloc(ENVELOPE_BYTES) },
  json: { bare: Buffer.from("{}"), enveloped: Buffer.from("\0\0\0\0\x02{}") },
};

/**
 * Admits a call, then decodes its AgentRunRequest in Connect's place, and hands Connect an empty one. Connect's own decoder
 * stops at the first fault, gives no typed detail, and reports a request that is too large as an overload.
 */
export function withIntake(handler: UniversalHandler, runtime: Runtime): UniversalHandler {
  const intake = (request: UniversalServerRequest): ReturnType<UniversalHandler> => {
    const { header } = request;
    const type = header.get("content-type")?.toLowerCase() ?? "";
    const isJson = type.includes("json");
    const isEnveloped = /^application\/(grpc|connect\+)/.test(type);
    const encoding = ENCODING_HEADERS.map((name) => header.get(name)).find(Boolean);
    const declaredBytes = Number(header.get("content-length"));
    header.delete("content-encoding");
    header.delete("content-length");
    const { contextValues = createContextValues() } = request;

    async function* body(): AsyncIterable<Uint8Array> {
      let slot: Slot | undefined;
      let timer: NodeJS.Timeout | undefined;
      try {
        slot = runtime.admit();
        request.signal.addEventListener("abort", slot.release);
        const reading = collect(request.body as AsyncIterable<Uint8Array>, declaredBytes, isEnveloped, slot);
        const bytes = await new Promise<Buffer>((resolve, reject) => {
          timer = setTimeout(
            () => reject(new Failure("cancelled", "the request's body did not arrive in time")),
            BODY_TIMEOUT_MS,
          );
          reading.then(resolve, reject);
        });
        const message = isEnveloped ? unwrap(bytes, encoding) : decompress(bytes, encoding);
        slot.fit(message.length);
        contextValues.set(INTAKE, { ...(isJson ? readJson(message) : readBinaryRequest(message)), slot });
      } catch (error) {
        slot?.release();
        if (!(error instanceof Failure)) throw error;
        throw runtime.refuse(error).toConnectError();
      } finally {
        clearTimeout(timer);
      }
      yield EMPTY[isJson ? "json" : "binary"][isEnveloped ? "enveloped" : "bare"];
    }
    return handler({ ...request, body: body(), contextValues });
  };
  return Object.assign(intake, handler);
}

export function intakeOf(context: HandlerContext): Intake {
  return context.values.get(INTAKE) as Intake;
}

function refuse(message: string): Failure {
  return Failure.invalid([{ path: "", message }]);
}

function checkSize(bytes: number): void {
  if (bytes > MAX_REQUEST_BYTES)
    throw refuse(`the request is larger than the limit of ${MAX_REQUEST_BYTES / 2 ** 20} MiB`);
}

async function collect(
  body: AsyncIterable<Uint8Array>,
  declaredBytes: number,
  isEnveloped: boolean,
  slot: Slot,
): Promise<Buffer> {
  const overhead = isEnveloped ? ENVELOPE_BYTES : 0;
  checkSize(declaredBytes - overhead);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    checkSize(size - overhead);
    // A request claims its whole size at once where it says what that is, so that a burst does not end with each holding half.
    const announced =
      isEnveloped && chunks.length === 0 && chunk.length >= overhead
        ? Buffer.from(chunk.subarray(1, overhead)).readUInt32BE()
        : 0;
    checkSize(announced);
    slot.fit(Math.max(size, announced, declaredBytes || 0));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

function unwrap(bytes: Buffer, encoding: string | null | undefined): Buffer {
  if (bytes.length < ENVELOPE_BYTES || bytes.readUInt32BE(1) !== bytes.length - ENVELOPE_BYTES) {
    throw refuse("the body must be exactly one enveloped message");
  }
  return decompress(bytes.subarray(ENVELOPE_BYTES), bytes.readUInt8(0) & 1 ? encoding : undefined);
}

/** It unpacks in one go, so that a burst of small requests cannot all grow large before any has claimed its memory. */
function decompress(bytes: Buffer, encoding: string | null | undefined): Buffer {
  if (!encoding || encoding === "identity") return bytes;
  if (encoding !== "gzip" && encoding !== "br") throw refuse("the request's compression must be gzip or br");
  try {
    return (encoding === "gzip" ? gunzipSync : brotliDecompressSync)(bytes, { maxOutputLength: MAX_REQUEST_BYTES });
  } catch {
    throw refuse(`the request is not valid ${encoding}, or unpacks to more than ${MAX_REQUEST_BYTES / 2 ** 20} MiB`);
  }
}

function readJson(bytes: Uint8Array): Reading<AgentRunRequest> {
  let json: unknown;
  try {
    json = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const place = /at position \d+/.exec((error as Error).message)?.[0];
    throw refuse(
      error instanceof SyntaxError ? `the body is not JSON${place ? ` ${place}` : ""}` : "the body is not UTF-8",
    );
  }
  return readRequest(json);
}
