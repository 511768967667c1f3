import { crc32 } from "node:zlib";
import type { Exchange } from "./exchange.ts";
import { Rejection, toErrorReply } from "./rejection.ts";
import type { RecordedRequest, Reply } from "./script.ts";

const DEFAULT_DIMENSIONS = 256;
const MAX_INPUTS = 2048;

export interface EmbeddingCall extends RecordedRequest {
  /** Position among the embedding requests, from 0. */
  index: number;
  inputs: string[];
}

export interface EmbeddingReply extends Pick<Reply, "delayMs" | "error" | "html" | "fault"> {
  /** Sent as they are, in place of the hashed words. */
  vectors?: number[][];
  /** The default is one for four bytes. `null` reports no usage. */
  tokens?: number | null;
}

/** Returning nothing gives the usual reply. */
export type EmbeddingScript = (call: EmbeddingCall) => EmbeddingReply | undefined | Promise<EmbeddingReply | undefined>;

/** A unit vector in which each word counts at a place given by its hash, so texts that share words are near. */
export function hashedWords(text: string, dimensions: number = DEFAULT_DIMENSIONS): number[] {
  const vector = new Array<number>(dimensions).fill(0);
  for (const word of text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [text]) {
    const place = crc32(word.normalize()) % dimensions;
    vector[place] = (vector[place] as number) + 1;
  }
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

function inputsOf({ body }: RecordedRequest): string[] {
  const inputs: unknown[] = [body?.input].flat();
  const { model, dimensions = 1, encoding_format: format = "float" } = body ?? {};
  const demand = (holds: boolean, message: string): void => {
    if (!holds) throw new Rejection("invalid_value", message);
  };
  demand(typeof model === "string", "'model' is required.");
  demand(inputs.length > 0 && inputs.length <= MAX_INPUTS, `'input' must have 1 to ${MAX_INPUTS} items.`);
  demand(
    inputs.every((input) => typeof input === "string" && input !== ""),
    "Each input must be text, and not empty.",
  );
  demand(Number.isInteger(dimensions) && dimensions > 0 && dimensions <= 8192, "'dimensions' must be from 1 to 8192.");
  demand(format === "float" || format === "base64", "'encoding_format' must be float or base64.");
  return inputs as string[];
}

export async function answerEmbeddings(
  request: RecordedRequest,
  index: number,
  script: EmbeddingScript | undefined,
  exchange: Exchange,
): Promise<void> {
  let inputs: string[] = [];
  let reply: EmbeddingReply;
  try {
    inputs = inputsOf(request);
    reply = (await script?.({ ...request, index, inputs })) ?? {};
  } catch (error) {
    reply = toErrorReply(error);
  }
  if (reply.delayMs) await exchange.pause(reply.delayMs);
  if (reply.fault === "hang" || !exchange.open) return;
  if (reply.fault === "reset") return exchange.drop();
  if (reply.error) return exchange.error(reply.error);
  if (reply.html) return exchange.html(reply.html.status);

  const { model, dimensions, encoding_format: format } = request.body;
  const { tokens = Math.ceil(Buffer.byteLength(inputs.join("")) / 4) } = reply;
  const data = (reply.vectors ?? inputs.map((input) => hashedWords(input, dimensions))).map((vector, index) => ({
    object: "embedding",
    index,
    embedding: format === "base64" ? Buffer.from(new Float32Array(vector).buffer).toString("base64") : vector,
  }));
  const usage = tokens === null ? undefined : { prompt_tokens: tokens, total_tokens: tokens };
  await exchange.json({ object: "list", data, model, usage }, reply);
}
