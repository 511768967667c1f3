import { OpenAIResponsesModel } from "@openai/agents-openai";
import type { OpenAI } from "openai";
import type { Response, ResponseInputItem, ResponseOutputMessage } from "openai/resources/responses/responses";
import type { ModelConfig } from "../config/agent.ts";
import { type Api, outOfTokens, toTokens } from "./api.ts";
import { malformedReply, refusal, reportedFailure } from "./provider-errors.ts";

interface Body {
  input: ResponseInputItem[];
  include: string[];
}

/** Models that do not reason reject a request for encrypted reasoning. */
function reasons({ name, effort }: ModelConfig): boolean {
  return effort !== undefined || /^(o\d|gpt-([5-9]|[12]\d)(?!.*-chat))/.test(name);
}

/** Without an id, which `store: false` makes useless, an earlier answer is valid only in this short form. */
function shorten(item: ResponseInputItem): ResponseInputItem {
  if (!("role" in item) || item.role !== "assistant") return item;
  const { content, phase } = item as ResponseOutputMessage;
  return { role: "assistant", content: content.map((part) => ("text" in part ? part.text : "")).join(""), phase };
}

export const responsesApi: Api<Response> = {
  path: "/responses",

  settings: ({ model: { effort }, maxOutputTokens }) => ({
    maxTokens: maxOutputTokens,
    reasoning: effort && { effort, summary: "auto" },
  }),

  createModel({ model }, send) {
    const create = ({ input, include, ...rest }: Body): Promise<Response> =>
      send({
        ...rest,
        include: reasons(model) ? [...include, "reasoning.encrypted_content"] : include,
        input: input.map(shorten),
      });
    return new OpenAIResponsesModel(
      { baseURL: model.endpoint, responses: { create } } as unknown as OpenAI,
      model.name,
    );
  },

  inspect(call, { usage, output, status, error, incomplete_details }) {
    const { model, progress } = call;
    progress.tokens = toTokens({
      input: usage?.input_tokens,
      cachedInput: usage?.input_tokens_details?.cached_tokens,
      output: usage?.output_tokens,
      reasoning: usage?.output_tokens_details?.reasoning_tokens,
    });
    const items = Array.isArray(output) ? output : [];
    const messages = items.filter((item) => item.type === "message");
    const answers = messages.filter((message) => message.phase !== "commentary");
    const parts = (answers.length > 0 ? answers : messages).flatMap((message) => message.content);
    progress.text = parts.map((part) => (part.type === "output_text" ? part.text : "")).join("") || progress.text;
    const summaries = items.flatMap((item) => (item.type === "reasoning" ? (item.summary ?? []) : []));
    progress.thinking = summaries.map((summary) => summary.text).join("\n\n") || progress.thinking;

    if (status === "failed" || error) throw reportedFailure(model, error);
    if (incomplete_details?.reason === "content_filter")
      throw refusal(model, "its content filter stopped it", "content_filter");
    if (incomplete_details?.reason === "max_output_tokens") throw outOfTokens(call);
    if (!Array.isArray(output)) throw malformedReply(model, "a reply that is not a Responses API object");
    if (status && status !== "completed") throw malformedReply(model, "a response that was not completed");
    const declined = parts.find((part) => part.type === "refusal");
    if (declined) throw refusal(model, declined.refusal, "refusal");
  },
};
