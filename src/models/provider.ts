import type { AgentInputItem } from "@openai/agents-core";
import { Failure } from "../contract/errors.ts";
import { isJsonObject, parseJson } from "../contract/json.ts";
import type { Api } from "./api.ts";
import type { ModelCall, ModelReply, ModelStep } from "./call.ts";
import { chatCompletionsApi } from "./chat-completions.ts";
import { historyFor, toHistory } from "./history.ts";
import { postJson } from "./http.ts";
import { connectionFailure, httpFailure, malformedReply } from "./provider-errors.ts";
import { responsesApi } from "./responses.ts";

/** The bottom of the stack: one HTTP attempt, which gives a usable reply or throws a Failure. */
export const callProvider: ModelStep = (call) =>
  call.model.api === "responses" ? attempt(responsesApi, call) : attempt(chatCompletionsApi, call);

async function attempt<Reply>(api: Api<Reply>, call: ModelCall): Promise<ModelReply> {
  const { model, request } = call;
  let answered = false;
  const send = async (body: object): Promise<Reply> => {
    const reply = await exchange<Reply>(call, api.path, body);
    answered = true;
    api.inspect(call, reply);
    return reply;
  };
  const hasTools = request.tools.length + request.handoffs.length > 0;
  try {
    const { output } = await api.createModel(call, send).getResponse({
      ...request,
      input: historyFor(request.input as AgentInputItem[], model),
      modelSettings: {
        store: false,
        temperature: model.temperature,
        topP: model.topP,
        // The tools stay in the request, so that the provider's prompt cache still hits.
        toolChoice: call.answerOnly && hasTools ? "none" : undefined,
        ...api.settings(call),
      },
    });
    const kept = toHistory(output, model);
    // The Runner would ask again until the turn's calls ran out.
    if (kept.every((item) => item.type === "reasoning")) throw malformedReply(model, "an empty reply");
    return { output: kept };
  } catch (error) {
    if (error instanceof Failure || !answered) throw error;
    throw malformedReply(model, "a reply that could not be read");
  }
}

async function exchange<Reply>({ model, turn }: ModelCall, path: string, body: object): Promise<Reply> {
  try {
    const response = await postJson(model, path, JSON.stringify(body), turn.signal);
    const text = await response.body.text();
    if (response.statusCode >= 300) throw httpFailure(model, response.statusCode, response.headers, text);
    const reply = parseJson(text);
    if (!isJsonObject(reply))
      throw malformedReply(model, `${response.headers["content-type"] ?? "a body"} in place of JSON`);
    return reply as Reply;
  } catch (error) {
    throw error instanceof Failure ? error : connectionFailure(model, error);
  }
}
