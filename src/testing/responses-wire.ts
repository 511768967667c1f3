import { encryptedFor } from "./encrypted-reasoning.ts";
import { type Generation, halves } from "./generation.ts";
import { type Fields, fields } from "./read-request.ts";
import type { ModelCall, Usage } from "./script.ts";
import type { Frame, Wire } from "./wire.ts";

type StreamEvent = [type: string, payload: Fields];

/** An output item as it starts, the events that fill it, and the item as it ends. */
interface Item {
  added: Fields;
  events(): Iterable<StreamEvent>;
  done: Fields;
}

export const responsesWire: Wire = {
  body: (generation, call) => finished(generation, call, itemsOf(generation, call)),

  *frames(generation, call) {
    let sequence = 0;
    const frame = (name: string, payload: Fields, kind?: Frame["kind"]): Frame => {
      const type = `response.${name}`;
      return { event: type, data: { type, sequence_number: sequence++, ...payload }, kind };
    };
    const items = itemsOf(generation, call);
    yield frame("created", { response: started(generation, call) });
    yield frame("in_progress", { response: started(generation, call) });
    for (const [output_index, { added, events, done }] of items.entries()) {
      yield frame("output_item.added", { output_index, item: added });
      for (const [name, payload] of events()) {
        yield frame(name, { item_id: done.id, output_index, ...payload }, "delta" in payload ? "delta" : undefined);
      }
      yield frame("output_item.done", { output_index, item: done });
    }
    yield frame(statusOf(generation), { response: finished(generation, call, items) }, "terminal");
  },
};

function started({ id, createdAtSeconds, model }: Generation, { body }: ModelCall): Fields {
  return {
    id: `resp_${id}`,
    object: "response",
    created_at: createdAtSeconds,
    status: "in_progress",
    error: null,
    incomplete_details: null,
    instructions: body.instructions ?? null,
    max_output_tokens: body.max_output_tokens ?? null,
    model,
    output: [],
    parallel_tool_calls: body.parallel_tool_calls ?? true,
    reasoning: body.reasoning ?? null,
    store: body.store ?? true,
    temperature: body.temperature ?? 1,
    text: body.text ?? { format: { type: "text" } },
    tool_choice: body.tool_choice ?? "auto",
    tools: body.tools ?? [],
    top_p: body.top_p ?? 1,
    metadata: body.metadata ?? {},
  };
}

function finished(generation: Generation, call: ModelCall, items: Item[]): Fields {
  const status = statusOf(generation);
  return Object.assign(started(generation, call), {
    status,
    error: generation.failed ?? null,
    incomplete_details: status === "incomplete" ? { reason: generation.incomplete } : null,
    output: items.map(({ done }) => done),
    ...(generation.reportsUsage && { usage: usageOf(generation.usage) }),
  });
}

function statusOf({ failed, incomplete }: Generation): string {
  if (failed) return "failed";
  return incomplete ? "incomplete" : "completed";
}

function usageOf({ input, output, cached, reasoning }: Usage): Fields {
  return {
    input_tokens: input,
    input_tokens_details: { cached_tokens: cached, cache_write_tokens: 0 },
    output_tokens: output,
    output_tokens_details: { reasoning_tokens: reasoning },
    total_tokens: input + output,
  };
}

function itemsOf(generation: Generation, call: ModelCall): Item[] {
  const { id, reasoning, textChunks, refusal, toolCalls } = generation;
  const items: Item[] = reasoning === undefined ? [] : [reasoningItem(`rs_${id}`, reasoning, call)];
  for (const raw of generation.items) items.push({ added: fields(raw), events: () => [], done: fields(raw) });
  if (textChunks.length > 0 || refusal !== undefined) items.push(messageItem(`msg_${id}`, textChunks, refusal));
  for (const [index, toolCall] of toolCalls.entries()) items.push(functionCallItem(`fc_${id}_${index}`, toolCall));
  const last = items.at(-1);
  if (last?.done.status && statusOf(generation) !== "completed") last.done = { ...last.done, status: "incomplete" };
  return items;
}

function reasoningItem(id: string, text: string, { body, model }: ModelCall): Item {
  const encrypted = Array.isArray(body.include) && body.include.includes("reasoning.encrypted_content");
  const item = { id, type: "reasoning", ...(encrypted && { encrypted_content: encryptedFor(model) }) };
  const part = { type: "summary_text", text };
  return {
    added: { ...item, summary: [] },
    events: () => [
      ["reasoning_summary_part.added", { summary_index: 0, part: { ...part, text: "" } }],
      ["reasoning_summary_text.delta", { summary_index: 0, delta: text }],
      ["reasoning_summary_text.done", { summary_index: 0, text }],
      ["reasoning_summary_part.done", { summary_index: 0, part }],
    ],
    done: { ...item, summary: [part] },
  };
}

function messageItem(id: string, chunks: string[], refusal: string | undefined): Item {
  const item = { id, type: "message", role: "assistant" };
  const textPart = { type: "output_text", text: chunks.join(""), annotations: [], logprobs: [] };
  const refusalPart = { type: "refusal", refusal };
  const content = [...(chunks.length > 0 ? [textPart] : []), ...(refusal === undefined ? [] : [refusalPart])];
  return {
    added: { ...item, status: "in_progress", content: [] },
    *events() {
      for (const [content_index, part] of content.entries()) {
        if (part === textPart) {
          yield ["content_part.added", { content_index, part: { ...part, text: "" } }];
          for (const delta of chunks) yield ["output_text.delta", { content_index, delta, logprobs: [] }];
          yield ["output_text.done", { content_index, text: textPart.text, logprobs: [] }];
        } else {
          yield ["content_part.added", { content_index, part: { ...part, refusal: "" } }];
          yield ["refusal.delta", { content_index, delta: refusal }];
          yield ["refusal.done", { content_index, refusal }];
        }
        yield ["content_part.done", { content_index, part }];
      }
    },
    done: { ...item, status: "completed", content },
  };
}

function functionCallItem(id: string, call: Generation["toolCalls"][number]): Item {
  const item = { id, type: "function_call", call_id: call.id, name: call.name };
  return {
    added: { ...item, status: "in_progress", arguments: "" },
    *events() {
      for (const delta of halves(call.arguments)) yield ["function_call_arguments.delta", { delta }];
      yield ["function_call_arguments.done", { name: call.name, arguments: call.arguments }];
    },
    done: { ...item, status: "completed", arguments: call.arguments },
  };
}
