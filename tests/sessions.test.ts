import { expect, it } from "vitest";
import { createKeyring } from "../src/state/seal.ts";
import { openToken } from "../src/state/tokens.ts";
import { API_KEY, STATE_KEY } from "./support/harness.ts";
import { fleet, noise } from "./support/replicas.ts";
import { call, calls, conversation, LOOKUP, lookup, object } from "./support/requests.ts";

const say = (text: string, earlier?: any, more = {}) =>
  conversation(text, { capabilities: [LOOKUP], session: { id: "chat-1", state: earlier?.session_state }, ...more });
const sent = ({ body }: any) => (body.input ?? body.messages.slice(1)).map((item: any) => item.role ?? item.type);

it("keeps calls with their results, and survives an edited agent on another API", async () => {
  const reuse = (query: string) => calls({ ...lookup(query), id: "call_same" });
  const t = await fleet(
    [{ reasoning: "Hm.", ...reuse("plan") }, { text: "You are on Pro." }, reuse("price"), { text: "It is 20." }],
    { gateway: () => ({ result: "Pro plan" }) },
  );
  const first = await t.a.run(say("Which plan?"));
  const edited = await t.replica({
    agent: { instructions: { inline: "New prompt." }, model: { api: "chat_completions", name: "gpt-4.1" } },
  });
  expect((await edited.run(say("And its price?", first))).response).toBe("It is 20.");
  expect(sent(t.provider.calls[2])).toEqual(["user", "assistant", "tool", "assistant", "user"]);
  expect(t.provider.calls[2]!.raw).toMatch(/Which plan\?.*plan.*Pro plan.*You are on Pro\..*And its price\?/);
});

it("leaves history as it was after a failed turn, and keeps only the repaired answer", async () => {
  const agent = { response_format: object({ n: { type: "integer" } }) };
  const t = await fleet([{ text: "Wrong." }, { json: { n: 1 } }, { error: { status: 400 } }, { json: { n: 2 } }], {
    agent,
  });
  const failed = await t.b.run(say("Lost", await t.a.run(say("One"))));
  await t.a.run(say("Two", failed));
  expect(sent(t.provider.calls[3])).toEqual(["user", "assistant", "user"]);
  expect(t.provider.calls[3]!.raw).not.toMatch(/Wrong|Lost|invalid/);
});

it("drops the oldest whole exchanges past its bound, and shortens one that is too long by itself", async () => {
  const t = await fleet(({ index }) => ({ text: `answer ${index}` }));
  let result: any;
  for (let n = 0; n < 5; n++)
    result = await (n % 2 ? t.b : t.a).run(say(`question ${n} ${noise(50_000, `${n}`)}`, result));
  expect(result.warnings).toEqual([expect.stringContaining("oldest 1 exchanges")]);
  expect(t.provider.calls[4]!.raw.match(/(question|answer) \d/g)!.slice(0, 2)).toEqual(["question 1", "answer 1"]);

  const input = [
    { text: noise(900_000, "long") },
    { attachment: { media_type: "image/png", data: noise(400_000, "image") } },
  ];
  const long = await t.b.run(say("", result, { input }));
  expect(long.warnings[0]).toContain("shortened");
  expect(long.session_state.length).toBeLessThanOrEqual(256 * 1024);
  await t.a.run(say("Still there?", long));
  expect(t.provider.calls[6]!.raw).toMatch(/\[TRUNCATED\].*an attached image.*answer 5/);
});

it("holds no credential, even one that the model was allowed to see", async () => {
  const agent = { openai: { disable_default_hooks: true, max_retries: 0 } };
  const t = await fleet([calls(lookup()), { text: `It is ${API_KEY}` }], {
    agent,
    gateway: () => ({ result: API_KEY }),
  });
  const request = say(`My key is ${API_KEY}`);
  const events = await t.a.stream(request);
  const tokens = {
    session: events.at(-1).result.session_state,
    checkpoint: events.findLast((event) => event.checkpoint).checkpoint,
  };
  for (const purpose of ["session", "checkpoint"] as const) {
    const content = JSON.stringify(
      openToken(createKeyring([STATE_KEY]), purpose, t.a.message(request), tokens[purpose]),
    );
    expect([content.includes("[REDACTED:secret]"), content.includes(API_KEY)]).toEqual([true, false]);
  }
});

it("keeps what an alias means from one turn to the next, and a file that a new API cannot take as a note", async () => {
  const ids = ["ann", "bob", "unused"];
  const gateway = () => ({
    result: {},
    relatedSubjects: [{ alias: "colleague", subjectRef: { type: "contact", id: ids.shift()! } }],
  });
  const t = await fleet(
    [
      calls(lookup()),
      { text: "Found." },
      calls(lookup()),
      calls(call("contacts_lookup", { query: "q" }, "colleague")),
      { text: "Done." },
    ],
    { gateway },
  );
  const first = await t.a.run(
    say("", undefined, { input: [{ attachment: { media_type: "application/pdf", url: `${t.provider.url}/a.pdf` } }] }),
  );
  const edited = await t.replica({ agent: { model: { api: "chat_completions" } } });
  expect((await edited.run(say("Again", first))).response).toBe("Done.");
  expect(t.gateway.calls[2]!.target!.id).toBe("ann");
});
