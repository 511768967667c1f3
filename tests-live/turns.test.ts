import { describe, expect, it } from "vitest";
import { conversation, decision, object } from "../tests/support/requests.ts";
import { expectCompleted, live, serve } from "./serve.ts";

const QUESTION = "What is the capital of France?";
const CITY = { type: "string", enum: ["Paris", "Rome"] };
const WEATHER = {
  name: "weather",
  type: "function",
  description: "Gets the weather in a city.",
  file: "weather.mjs",
  function: "default",
  parameters: object({ city: CITY }),
  read_only: true,
};
/** Dictated, so that even a tiny model can decide. */
const DONE = `Reply with exactly this: {"next_step": "complete", "summary": "Done.", "evidence_refs": [], "actions": [], "withdrawn": [], "waits": [], "human_request": null}`;

describe.each(live.apis)("%s", (api) => {
  describe.each(["Run", "RunStream"])("%s", (method) => {
    async function start(setup?: Parameters<typeof serve>[1]) {
      const t = await serve(api, setup);
      const turn = async (request: any) =>
        method === "Run" ? await t.run(request) : (await t.stream(request)).at(-1).result;
      return { ...t, turn };
    }

    it("answers in text, and takes that answer back as history", async () => {
      const t = await start();
      const first = await t.turn(conversation(QUESTION, { session: { id: "s" } }));
      expectCompleted(first);
      expect(first.response).toMatch(/\w/);
      const second = await t.turn(conversation(QUESTION, { session: { id: "s", state: first.session_state } }));
      expectCompleted(second);
      expect(second.usage.input_tokens).toBeGreaterThan(first.usage.input_tokens);
    });

    it("gives structured output in the shape of its schema", async () => {
      const t = await start({ agent: { response_format: object({ seat_of_government: CITY }) } });
      const result = await t.turn(conversation(QUESTION));
      expectCompleted(result);
      expect(result.structured_output).toEqual({ seat_of_government: expect.toBeOneOf(CITY.enum) });
    });

    it.each([
      ["text", undefined],
      ["structured output", object({ city: CITY })],
    ])("calls a tool, accepts its result, and ends in %s", async (_, response_format) => {
      const files = { "weather.mjs": "export default ({ city }) => 'Sunny in ' + city;" };
      const t = await start({ agent: { tools: [WEATHER], response_format }, files });
      const ask = "Use the tool to get the weather in Paris.";
      const result = await t.turn(conversation(ask, { limits: { tool_calls: 1 } }));
      expectCompleted(result);
      expect(result.tool_observations?.[0]).toMatchObject({
        tool: "weather",
        output: expect.stringMatching(/Sunny in (Paris|Rome)/),
      });
      expect(result.usage.model_calls).toBeGreaterThan(1);
    });

    it("ends a decision turn in a proposal", async () => {
      const t = await start({ agent: { instructions: { inline: DONE } } });
      const result = await t.turn(
        decision({ capabilities: [], context: { recent_events: [] }, goal: { id: "g", revision: 7, objective: DONE } }),
      );
      expectCompleted(result);
      expect(result.proposal).toMatchObject({ next_step: expect.stringMatching(/^NEXT_STEP_/), goal_revision: 7 });
    });

    it("reports a reply that was cut off", async () => {
      const t = await start({ agent: { instructions: { inline: "You tell stories." }, model: { max_tokens: 16 } } });
      const result = await t.turn(conversation("Tell a long story about a lighthouse."));
      expect(result.error).toMatchObject({ kind: "ERROR_KIND_OUTPUT_TOKEN_LIMIT" });
    });

    if (live.contextTokens) {
      it("reports a prompt that overflows the context, and does not retry it", async () => {
        const t = await start();
        const result = await t.turn(conversation("word ".repeat(live.contextTokens + 1)));
        expect(result.error).toMatchObject({ kind: "ERROR_KIND_CONTEXT_TOO_LARGE" });
        expect(result.receipt.attempts).toHaveLength(1);
      });
    }
  });

  it("streams text in pieces that add up to the answer", async () => {
    const events = await (await serve(api)).stream(conversation(`${QUESTION} Answer in a full sentence.`));
    const { result } = events.at(-1);
    const deltas = events.flatMap((event) => event.text_delta ?? []);
    expectCompleted(result);
    expect(deltas.length).toBeGreaterThan(1);
    expect(deltas.join("")).toBe(result.response);
  });
});
