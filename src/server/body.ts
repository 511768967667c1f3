import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { MAX_REQUEST_BYTES } from "../contract/bounds.ts";
import { ENVELOPE_BYTES, openEnvelope } from "../contract/envelope.ts";
import { Failure } from "../contract/errors.ts";
import type { Slot } from "../runtime/capacity.ts";

/** A caller that never finishes its request must not keep a slot. */
const BODY_TIMEOUT_MS = 30_000;
const utf8 = new TextDecoder("utf-8", { fatal: true });

export interface Framing {
  readonly declaredBytes: number;
  readonly isEnveloped: boolean;
  readonly encoding: string | null | undefined;
}

/** Reads one message, within the limits of size and time, and claims its memory from the slot as it comes. */
export async function readBody(
  body: AsyncIterable<Uint8Array>,
  { declaredBytes, isEnveloped, encoding }: Framing,
  slot: Slot,
): Promise<Buffer> {
  let timer: NodeJS.Timeout | undefined;
  const bytes = await new Promise<Buffer>((resolve, reject) => {
    timer = setTimeout(
      () => reject(new Failure("cancelled", "the request's body did not arrive in time")),
      BODY_TIMEOUT_MS,
    );
    collect(body, declaredBytes, isEnveloped, slot).then(resolve, reject);
  }).finally(() => clearTimeout(timer));
  const message = isEnveloped ? unwrap(bytes, encoding) : decompress(bytes, encoding);
  slot.fit(message.length);
  return message;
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
  const envelope = openEnvelope(bytes);
  if (!envelope) throw refuse("the body must be exactly one enveloped message");
  return decompress(envelope.message, envelope.flags & 1 ? encoding : undefined);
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

export function parseJsonBody(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch (error) {
    const place = /at position \d+/.exec((error as Error).message)?.[0];
    throw refuse(
      error instanceof SyntaxError ? `the body is not JSON${place ? ` ${place}` : ""}` : "the body is not UTF-8",
    );
  }
}
