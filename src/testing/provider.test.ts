import * as fc from "fast-check";
import OpenAI from "openai";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { byStep, startScriptedProvider } from "./index.ts";

async function start(script, options) {
  const provider = await startScriptedProvider(script, options);
  onTestFinished(provider.close);
  return { ...provider, client: new OpenAI({ baseURL: provider.url, apiKey: "key", maxRetries: 0 }) };
}

const user = { role: "user", content: "hi" };

async function responses(client, { stream, cap, signal, deltas = [] }) {
  const request = { model: "m", input: [user], max_output_tokens: cap };
  const response = stream
    ? await client.responses
        .stream(request, { signal })
        .on("response.output_text.delta", ({ delta }) => deltas.push(delta))
        .finalResponse()
    : await client.responses.create(request, { signal });
  const parts = response.output.flatMap((item) => item.content ?? []);
  const { usage } = response;
  return {
    model: response.model,
    text: parts.map((part) => part.text ?? "").join(""),
    refusal: parts.find((part) => part.refusal)?.refusal,
    calls: response.output.filter((item) => item.call_id).map((item) => [item.call_id, item.name, item.arguments]),
    ending: response.incomplete_details?.reason ?? response.status,
    usage: usage && {
      input: usage.input_tokens,
      output: usage.output_tokens,
      cached: usage.input_tokens_details.cached_tokens,
      reasoning: usage.output_tokens_details.reasoning_tokens,
    },
  };
}

async function chat(client, { stream, cap, signal, deltas = [] }) {
  const request = { model: "m", messages: [user], max_completion_tokens: cap };
  const { model, choices, usage } = stream
    ? await client.chat.completions
        .stream({ ...request, stream_options: { include_usage: true } }, { signal })
        .on("content.delta", ({ delta }) => delta && deltas.push(delta))
        .finalChatCompletion()
    : await client.chat.completions.create(request, { signal });
  const [{ message, finish_reason }] = choices;
  return {
    model,
    text: message.content ?? "",
    refusal: message.refusal ?? undefined,
    calls: (message.tool_calls ?? []).map((call) => [call.id, call.function.name, call.function.arguments]),
    ending: { length: "max_output_tokens", content_filter: "content_filter" }[finish_reason] ?? "completed",
    usage: usage && {
      input: usage.prompt_tokens,
      output: usage.completion_tokens,
      cached: usage.prompt_tokens_details.cached_tokens,
      reasoning: usage.completion_tokens_details.reasoning_tokens,
    },
  };
}

describe.each([
  ["Responses", responses, false],
  ["streamed Responses", responses, true],
  ["Chat Completions", chat, false],
  ["streamed Chat Completions", chat, true],
])("over %s", (_name, api, stream) => {
  const ask = (client, options) => api(client, { stream, ...options });

  test("text arrives in its chunks and costs a token per four bytes", async () => {
    const { client, calls } = await start([{ text: ["Héllo", ", world"] }]);
    const deltas = [];
    const result = await ask(client, { deltas });
    await calls[0].closed;
    const usage = { input: Math.ceil(calls[0].raw.length / 4), output: 4, cached: 0, reasoning: 0 };
    expect(result).toEqual({ model: "m", text: "Héllo, world", calls: [], ending: "completed", usage });
    expect(deltas).toEqual(stream ? ["Héllo", ", world"] : []);
    expect(calls[0]).toMatchObject({ index: 0, step: 0, model: "m", stream, usage, aborted: false });
  });

  test("each kind of reply reaches the client as scripted", async () => {
    const usage = { input: 100, output: 50, cached: 40, reasoning: 10 };
    const toolCalls = [
      { name: "a", arguments: { emoji: "😀😀😀" } },
      { name: "b", arguments: "{oops", id: "mine" },
    ];
    const calls = [
      [expect.stringMatching(/^call_/), "a", '{"emoji":"😀😀😀"}'],
      ["mine", "b", "{oops"],
    ];
    const cases = [
      [{ json: { a: 1 } }, { text: '{"a":1}' }],
      [{ reasoning: "hm", toolCalls }, { calls }],
      [{ refusal: "No." }, { text: "", refusal: "No." }],
      [{}, { text: "", calls: [], ending: "completed" }],
      [
        { text: "x", usage, model: "served" },
        { usage, model: "served" },
      ],
      [
        { text: "x", incomplete: "content_filter" },
        { text: "x", ending: "content_filter" },
      ],
    ];
    const { client } = await start(cases.map(([reply]) => reply));
    for (const [, expected] of cases) expect(await ask(client)).toMatchObject(expected);
  });

  test("usage that is not reported is still billed", async () => {
    const { client, calls } = await start([{ text: "12345", usage: null }]);
    expect((await ask(client)).usage).toBeUndefined();
    expect(calls[0].usage.output).toBe(2);
  });

  test("a reply past the output limit is cut between characters and uses exactly the limit", async () => {
    let chunks = [];
    const { client } = await start(() => ({ text: chunks }));
    const texts = fc.array(fc.string({ unit: "binary", minLength: 1 }), { minLength: 1 });
    const property = fc.asyncProperty(texts, fc.integer({ min: 16, max: 40 }), async (text, cap) => {
      chunks = text;
      let kept = "";
      for (const character of text.join("")) {
        if (Buffer.byteLength(kept + character) > cap * 4) break;
        kept += character;
      }
      const whole = kept === text.join("");
      expect(await ask(client, { cap })).toMatchObject({
        text: kept,
        ending: whole ? "completed" : "max_output_tokens",
        usage: { output: whole ? Math.ceil(Buffer.byteLength(kept) / 4) : cap },
      });
    });
    await fc.assert(property, { seed: 7, numRuns: 25 });
  });

  test("scripted usage past the limit cuts the output in proportion", async () => {
    const toolCalls = ["a", "b"].map((name) => ({ name, id: name, arguments: "12345678" }));
    const { client } = await start([{ text: "abcd", toolCalls, usage: { output: 1000, reasoning: 900 } }]);
    expect(await ask(client, { cap: 400 })).toMatchObject({
      text: "abcd",
      calls: [["a", "a", "1234"]],
      ending: "max_output_tokens",
      usage: { output: 400, reasoning: 400 },
    });
  });

  test("errors and error pages keep their status and cost nothing", async () => {
    const error = { status: 429, code: "insufficient_quota", message: "Pay up.", headers: { "Retry-After": "7" } };
    const { client, calls } = await start([{ error }, { html: { status: 502 } }]);
    const failure = await ask(client).catch((thrown) => thrown);
    expect(failure).toMatchObject({ status: 429, code: "insufficient_quota", message: "429 Pay up." });
    expect(failure.headers.get("retry-after")).toBe("7");
    await expect(ask(client)).rejects.toThrow(/502 <html>.*Bad Gateway/);
    expect(calls.map((call) => call.usage)).toEqual([undefined, undefined]);
  });

  test.each(["reset", "cut"])("a %s breaks the connection without counting as the client's abort", async (fault) => {
    const { client, calls } = await start([{ text: ["a", "b"], fault }]);
    const deltas = [];
    await expect(ask(client, { deltas })).rejects.toThrow(fault === "cut" ? /terminated/ : /Connection error/);
    await calls[0].closed;
    expect(deltas).toEqual(stream && fault === "cut" ? ["a", "b"] : []);
    expect(calls[0].aborted).toBe(false);
    expect(calls[0].usage?.output).toBe(fault === "cut" ? 1 : undefined);
  });

  test.each([{ fault: "hang" }, { fault: "stall" }, { delayMs: 1e6 }])(
    "%o lasts until the client leaves",
    async (how) => {
      const { client, calls } = await start([{ text: "a", ...how }]);
      const abort = new AbortController();
      const asked = ask(client, { signal: abort.signal });
      await vi.waitUntil(() => calls[0] && (how.fault !== "stall" || calls[0].sent.length > 0), { interval: 2 });
      abort.abort();
      await expect(asked).rejects.toThrow(/abort/i);
      await calls[0].closed;
      expect(calls[0].aborted).toBe(true);
    },
  );
});

async function collect(stream) {
  const events = [];
  for await (const event of await stream) events.push(event);
  return events;
}

test("a Responses stream has the whole event sequence, numbered and recorded", async () => {
  const search = { type: "web_search_call", id: "ws_1", status: "completed", action: { type: "search", query: "q" } };
  const reply = { reasoning: "hm", items: [search], text: "a", toolCalls: [{ name: "f", arguments: {} }] };
  const { client, calls } = await start([{ ...reply, chunkDelayMs: 1 }]);
  const events = await collect(client.responses.create({ model: "m", input: "hi", stream: true }));
  const item = (...inner) => ["output_item.added", ...inner, "output_item.done"];
  const part = (name, text) => [`${name}.added`, `${text}.delta`, `${text}.done`, `${name}.done`];
  expect(events.map(({ type }) => type.replace("response.", ""))).toEqual([
    "created",
    "in_progress",
    ...item(...part("reasoning_summary_part", "reasoning_summary_text")),
    ...item(),
    ...item(...part("content_part", "output_text")),
    ...item(...["delta", "delta", "done"].map((end) => `function_call_arguments.${end}`)),
    "completed",
  ]);
  expect(events.map((event) => event.sequence_number)).toEqual([...events.keys()]);
  expect(events.at(-1).response.output[1]).toEqual(search);
  expect(calls[0].sent).toEqual(events);
});

test("a chunk delay holds back each delta but not what came before it", async () => {
  const { client, calls } = await start([{ text: "late", chunkDelayMs: 1e6 }]);
  for await (const event of await client.responses.create({ model: "m", input: "hi", stream: true })) {
    if (event.type === "response.content_part.added") break;
  }
  await calls[0].closed;
  expect(calls[0].sent.at(-1).type).toBe("response.content_part.added");
});

test("a stream far larger than the socket's buffers arrives whole", async () => {
  const { client } = await start([{ text: Array(2000).fill("x".repeat(1000)) }]);
  expect((await chat(client, { stream: true })).text).toHaveLength(2_000_000);
});

test("the end fault ends cleanly without the terminal event or the rest of the body", async () => {
  const { client } = await start(() => ({ text: "a", fault: "end" }));
  const events = await collect(client.responses.create({ model: "m", input: "hi", stream: true }));
  expect(events.at(-1).type).toBe("response.output_item.done");
  const chunks = await collect(client.chat.completions.create({ model: "m", messages: [user], stream: true }));
  expect(chunks.at(-1).choices).toMatchObject([{ delta: { content: "a" }, finish_reason: null }]);
  await expect(responses(client, {})).rejects.toThrow(/JSON/);
});

test("a failed generation takes each API's own form", async () => {
  const failed = { code: "server_error", message: "Broke." };
  const { client } = await start(() => ({ text: "a", failed }));
  const response = await client.responses.create({ model: "m", input: "hi" });
  expect(response).toMatchObject({ status: "failed", error: failed, output_text: "a" });
  expect(response.usage).toBeUndefined();
  const events = await collect(client.responses.create({ model: "m", input: "hi", stream: true }));
  expect(events.at(-1)).toMatchObject({ type: "response.failed", response: { error: failed } });
  await expect(chat(client, {})).rejects.toMatchObject({ status: 500, code: "server_error" });
  await expect(chat(client, { stream: true })).rejects.toThrow("Broke.");
});

test("a step counts whole replies, and a note after a reply does not reset it", async () => {
  const toolCalls = ["f", "g"].map((name) => ({ name, id: name, arguments: {} }));
  const { client, calls } = await start(
    byStep([{ reasoning: "hm", text: "a", toolCalls }, { text: "b" }, { text: "c" }]),
  );
  const input = [user];
  const messages = [{ role: "system", content: "Be brief." }, user];
  const advance = async () => {
    const tools = [{ type: "function", name: "f" }, { type: "web_search" }];
    const response = await client.responses.create({ model: "m", instructions: "Be brief.", input, tools });
    const [{ message }] = (await client.chat.completions.create({ model: "m", messages })).choices;
    input.push(...response.output);
    messages.push(message);
    return response.output_text + message.content;
  };
  expect(await advance()).toBe("aa");
  for (const { id } of toolCalls) {
    input.push({ type: "function_call_output", call_id: id, output: [{ type: "input_text", text: `${id}!` }] });
    messages.push({ role: "tool", tool_call_id: id, content: `${id}!` });
  }
  expect(await advance()).toBe("bb");
  input.push(user);
  messages.push(user);
  expect(await advance()).toBe("cc");
  const toolResults = toolCalls.map(({ id }) => ({ callId: id, output: `${id}!` }));
  expect(calls.slice(4)).toMatchObject([
    { api: "responses", step: 2, instructions: "Be brief.", toolResults, tools: ["f", "web_search"] },
    { api: "chat_completions", step: 2, instructions: "Be brief.", toolResults },
  ]);
  await expect(advance()).rejects.toThrow(/400 The script ran out.*step 3/);
});

test("a script that runs out, throws or cannot be sent is a 400 that says so", async () => {
  await expect(chat((await start([])).client, {})).rejects.toThrow(/400 The script ran out/);
  await expect(chat((await start(() => Promise.reject(new Error("boom")))).client, {})).rejects.toThrow(/400.*boom/);
  await expect(chat((await start([{ items: [{}] }])).client, {})).rejects.toThrow(/400.*needs the Responses API/);
  await expect(chat((await start([{ text: "a", json: 1 }])).client, {})).rejects.toThrow(/400.*both/);
});

test("any path prefix is served, every request is recorded, and every answer says that it is scripted", async () => {
  const { url, requests, calls } = await start([{}]);
  const paths = ["/openai/v1/responses?api-version=preview", "/v1/traces/ingest", "/v1/models"];
  const statuses = [];
  for (const path of paths) {
    const response = await fetch(new URL(path, url), { method: "POST", body: '{"model":"m","input":"hi"}' });
    expect(response.headers.get("x-scripted-provider")).toMatch(/not a model/);
    statuses.push(response.status);
  }
  expect(statuses).toEqual([200, 204, 404]);
  expect(requests).toMatchObject(paths.map((path) => ({ method: "POST", path, body: { model: "m" } })));
  expect(calls).toHaveLength(1);
});

test("with recording off, calls are still numbered but nothing is kept", async () => {
  const { client, calls, requests } = await start(({ index }) => ({ text: `${index}` }), { record: false });
  expect([(await chat(client, {})).text, (await chat(client, {})).text]).toEqual(["0", "1"]);
  expect([calls, requests]).toEqual([[], []]);
});

test("closing ends a hung call, and a port in use is an error", async () => {
  const { client, calls, close, url } = await start([{ fault: "hang" }]);
  await expect(startScriptedProvider([], { port: Number(new URL(url).port) })).rejects.toThrow(/EADDRINUSE/);
  const failure = expect(chat(client, {})).rejects.toThrow(/Connection error/);
  await vi.waitUntil(() => calls[0], { interval: 2 });
  await Promise.all([close(), failure, calls[0].closed]);
  expect(calls[0].aborted).toBe(false);
});
