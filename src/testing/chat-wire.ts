import { type Generation, halves } from "./generation.ts";
import type { Fields } from "./read-request.ts";
import type { Usage } from "./script.ts";
import type { Frame, Wire } from "./wire.ts";

/** Reasoning goes in a `reasoning` field, as compatible servers send it; OpenAI's own Chat Completions has none. */
export const chatWire: Wire = {
  body(generation) {
    const { textChunks, refusal = null, reasoning, toolCalls } = generation;
    const message = {
      role: "assistant",
      content: textChunks.length > 0 ? textChunks.join("") : null,
      refusal,
      annotations: [],
      ...(reasoning !== undefined && { reasoning }),
      ...(toolCalls.length > 0 && {
        tool_calls: toolCalls.map(({ id, ...definition }) => ({ id, type: "function", function: definition })),
      }),
    };
    return {
      ...envelope(generation, "chat.completion"),
      choices: [{ index: 0, message, logprobs: null, finish_reason: finishReason(generation) }],
      ...(generation.reportsUsage && { usage: usageOf(generation.usage) }),
    };
  },

  *frames(generation, { body }) {
    const { reasoning, textChunks, refusal, toolCalls, failed } = generation;
    const sendsUsage = generation.reportsUsage && body.stream_options?.include_usage === true;
    const base = { ...envelope(generation, "chat.completion.chunk"), ...(sendsUsage && { usage: null }) };
    const chunk = (delta: Fields, kind?: Frame["kind"], finish_reason: string | null = null): Frame => ({
      data: { ...base, choices: [{ index: 0, delta, logprobs: null, finish_reason }] },
      kind,
    });
    yield chunk({ role: "assistant", content: textChunks.length > 0 ? "" : null, refusal: null });
    if (reasoning !== undefined) yield chunk({ reasoning }, "delta");
    for (const content of textChunks) yield chunk({ content }, "delta");
    if (refusal !== undefined) yield chunk({ refusal }, "delta");
    for (const [index, { id, name, arguments: whole }] of toolCalls.entries()) {
      yield chunk({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] });
      for (const half of halves(whole))
        yield chunk({ tool_calls: [{ index, function: { arguments: half } }] }, "delta");
    }
    if (failed) {
      yield { data: { error: { ...failed, type: "server_error", param: null } }, kind: "terminal" };
      return;
    }
    yield chunk({}, "terminal", finishReason(generation));
    if (sendsUsage) yield { data: { ...base, choices: [], usage: usageOf(generation.usage) } };
    yield { data: "[DONE]" };
  },
};

function envelope({ id, createdAtSeconds, model }: Generation, object: string): Fields {
  return { id: `chatcmpl-${id}`, object, created: createdAtSeconds, model };
}

function finishReason({ incomplete, toolCalls }: Generation): string {
  if (incomplete) return incomplete === "max_output_tokens" ? "length" : "content_filter";
  return toolCalls.length > 0 ? "tool_calls" : "stop";
}

function usageOf({ input, output, cached, reasoning }: Usage): Fields {
  return {
    prompt_tokens: input,
    completion_tokens: output,
    total_tokens: input + output,
    prompt_tokens_details: { cached_tokens: cached },
    completion_tokens_details: { reasoning_tokens: reasoning },
  };
}
