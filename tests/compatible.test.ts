// Where servers that are compatible with OpenAI differ from it, as the live suite has found.
import { describe, expect, it } from "vitest";
import { STATE_KEY, start } from "./support/harness.ts";
import { conversation } from "./support/requests.ts";

const on = (provider: string, more = {}) => ({ agent: { model: { provider, api: "responses", ...more } } });

it("names the type of an earlier answer, which llama.cpp requires", async () => {
  const setup = { ...on("openai_compatible"), runtime: { stateKeys: [STATE_KEY] } };
  const t = await start([{ text: "Hello." }, { text: "Bye." }], setup);
  const first = await t.run(conversation("Hi", { session: { id: "s" } }));
  await t.run(conversation("Bye", { session: { id: "s", state: first.session_state } }));
  expect(t.provider.calls[1]!.body.input[1]).toEqual({ type: "message", role: "assistant", content: "Hello." });
});

describe.each(["Run", "RunStream"])("a response that says it is completed, over %s", (method) => {
  it.each([
    ["openai_compatible", 100, "ERROR_KIND_OUTPUT_TOKEN_LIMIT"],
    ["ollama", 100, "ERROR_KIND_OUTPUT_TOKEN_LIMIT"],
    ["openai_compatible", 99, undefined],
    ["openai", 100, undefined],
  ])("from %s with %i of its 100 tokens ends in the error %s", async (provider, output, kind) => {
    const t = await start([{ text: "Once upon a", usage: { output } }], on(provider, { max_tokens: 100 }));
    const result = method === "Run" ? await t.run(conversation()) : (await t.stream(conversation())).at(-1).result;
    expect(result.error?.kind).toBe(kind);
    expect(result).toMatchObject({ response: "Once upon a", usage: { output_tokens: output } });
  });
});
