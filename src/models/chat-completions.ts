import { OpenAIChatCompletionsModel } from "@openai/agents-openai";
import type { OpenAI } from "openai";
import type { ChatCompletion } from "openai/resources/chat/completions";
import { type Api, outOfTokens, toTokens } from "./api.ts";
import { malformedReply, refusal, reportedFailure } from "./provider-errors.ts";

export const chatCompletionsApi: Api<ChatCompletion> = {
  path: "/chat/completions",

  settings({ model: { provider, effort }, maxOutputTokens }) {
    const reasoning = effort && { effort };
    // OpenAI's reasoning models refuse `max_tokens`, and many compatible servers know no other name.
    return provider === "openai" || provider === "azure_openai"
      ? { reasoning, providerData: { max_completion_tokens: maxOutputTokens } }
      : { reasoning, maxTokens: maxOutputTokens };
  },

  createModel({ model }, create) {
    const client = { baseURL: model.endpoint, chat: { completions: { create } } };
    return new OpenAIChatCompletionsModel(client as unknown as OpenAI, model.name);
  },

  inspect(call, reply) {
    const { model, progress } = call;
    const { usage } = reply;
    progress.tokens = toTokens({
      input: usage?.prompt_tokens,
      cachedInput: usage?.prompt_tokens_details?.cached_tokens,
      output: usage?.completion_tokens,
      reasoning: usage?.completion_tokens_details?.reasoning_tokens,
    });
    if ("error" in reply && reply.error) throw reportedFailure(model, reply.error);
    const choice = reply.choices?.[0];
    if (!choice?.message) throw malformedReply(model, "a reply that is not a chat completion");
    const { message, finish_reason } = choice;
    if (typeof message.content === "string") progress.text = message.content;
    if (finish_reason === "content_filter") throw refusal(model, "its content filter stopped it", "content_filter");
    if (finish_reason === "length") throw outOfTokens(call);
    if (message.refusal) throw refusal(model, message.refusal, "refusal");
  },
};
