import type { ModelCall, Reply, Usage } from "./script.ts";

const BYTES_PER_TOKEN = 4;

interface Output {
  reasoning: string | undefined;
  items: unknown[];
  textChunks: string[];
  refusal: string | undefined;
  toolCalls: { id: string; name: string; arguments: string }[];
}

/** What the scripted model produced for one call, before it is put in either API's form. */
export interface Generation extends Output {
  /** Unique to the call; the ids of the response and its items are built from it. */
  id: string;
  createdAtSeconds: number;
  model: string;
  incomplete: Reply["incomplete"];
  failed: Reply["failed"];
  usage: Usage;
  reportsUsage: boolean;
}

export function generate(reply: Reply, call: ModelCall, id: string): Generation {
  const whole = outputOf(reply, id);
  const bytes = sizeInBytes(whole);
  const scripted = reply.usage ?? {};
  const reasoning = scripted.reasoning ?? tokens(Buffer.byteLength(whole.reasoning ?? ""));
  const wanted = scripted.output ?? Math.max(tokens(bytes), reasoning);
  const output = Math.min(wanted, call.maxOutputTokens ?? wanted);
  const cached = scripted.cached ?? 0;
  const input = scripted.input ?? Math.max(tokens(Buffer.byteLength(call.raw)), cached);
  const capped = output < wanted;
  const bytesPerToken = wanted === tokens(bytes) ? BYTES_PER_TOKEN : bytes / wanted;
  return {
    ...(capped ? truncate(whole, Math.floor(output * bytesPerToken)) : whole),
    id,
    createdAtSeconds: Math.floor(Date.now() / 1000),
    model: reply.model ?? call.model,
    incomplete: capped ? "max_output_tokens" : reply.incomplete,
    failed: reply.failed,
    usage: { input, output, cached, reasoning: Math.min(reasoning, output) },
    reportsUsage: reply.failed ? Boolean(reply.usage) : reply.usage !== null,
  };
}

/** Tool arguments stream in two deltas, so that a reader which does not join them is caught. */
export function halves(text: string): [string, string] {
  const first = head(text, Buffer.byteLength(text) >> 1);
  return [first, text.slice(first.length)];
}

function outputOf(reply: Reply, id: string): Output {
  if (reply.json !== undefined && reply.text !== undefined) throw new Error("a reply has both 'text' and 'json'");
  const text = reply.json === undefined ? (reply.text ?? []) : JSON.stringify(reply.json);
  return {
    reasoning: reply.reasoning,
    items: reply.items ?? [],
    textChunks: typeof text === "string" ? [text] : text,
    refusal: reply.refusal,
    toolCalls: (reply.toolCalls ?? []).map((call, index) => ({
      id: call.id ?? `call_${id}_${index}`,
      name: call.name,
      arguments: typeof call.arguments === "string" ? call.arguments : JSON.stringify(call.arguments ?? {}),
    })),
  };
}

function sizeInBytes({ reasoning = "", items, textChunks, refusal = "", toolCalls }: Output): number {
  const pieces = [reasoning, ...items.map((item) => JSON.stringify(item)), ...textChunks, refusal];
  for (const call of toolCalls) pieces.push(call.arguments);
  return pieces.reduce((sum, piece) => sum + Buffer.byteLength(piece), 0);
}

/** Keeps the first bytes of the output, in the order in which it is sent. A raw item is kept whole or not at all. */
function truncate(output: Output, maxBytes: number): Output {
  let leftBytes = maxBytes;
  const take = (piece: string | undefined): string | undefined => {
    if (piece === undefined || leftBytes <= 0) return undefined;
    const kept = head(piece, leftBytes);
    leftBytes -= Buffer.byteLength(piece);
    return kept;
  };
  return {
    reasoning: take(output.reasoning),
    items: output.items.filter((item) => take(JSON.stringify(item)) !== undefined && leftBytes >= 0),
    textChunks: output.textChunks.flatMap((chunk) => take(chunk) ?? []),
    refusal: take(output.refusal),
    toolCalls: output.toolCalls.flatMap((call) => {
      const kept = take(call.arguments);
      return kept === undefined ? [] : { ...call, arguments: kept };
    }),
  };
}

const encoder = new TextEncoder();

/** The whole characters that fit in so many bytes. */
function head(text: string, maxBytes: number): string {
  const room = new Uint8Array(Math.min(maxBytes, Buffer.byteLength(text)));
  return text.slice(0, encoder.encodeInto(text, room).read);
}

function tokens(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_TOKEN);
}
