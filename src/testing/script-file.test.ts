import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { loadScript, startScriptedProvider } from "./index.ts";

function load(content) {
  const folder = mkdtempSync(join(tmpdir(), "oneturn-script-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "script.yaml"), content);
  return loadScript(join(folder, "script.yaml"));
}

test.each([
  ["replies: [{text: a}, {text: b}]", "aa"],
  ['{"order": "arrival", "replies": [{"text": "a"}, {"text": "b"}]}', "ab"],
])("the script %s answers two fresh calls with %s", async (content, expected) => {
  const { url, close } = await startScriptedProvider(load(content));
  onTestFinished(close);
  const client = new OpenAI({ baseURL: url, apiKey: "key" });
  const ask = async () => (await client.responses.create({ model: "m", input: "hi" })).output_text;
  expect((await ask()) + (await ask())).toBe(expected);
});

test("snake_case keys become a reply's fields, and keys inside data stay as written", () => {
  const script = load(`
order: arrival
replies:
  - tool_calls: [{ name: f, arguments: { delay_ms: 1 } }]
    json: { next_step: wait }
    delay_ms: 2
    chunk_delay_ms: 3
    usage: null
`);
  const toolCalls = [{ name: "f", arguments: { delay_ms: 1 } }];
  expect(script).toEqual([{ toolCalls, json: { next_step: "wait" }, delayMs: 2, chunkDelayMs: 3, usage: null }]);
});

test("every fault of a script is reported at once, with its line and path", () => {
  const loading = () =>
    load(`replies:
  - toolCalls: []
  - fault: explode
  - text: a
    json: {}
  - error: { status: 42 }
`);
  const places = [
    ":2: replies[0].toolCalls",
    ":3: replies[1].fault",
    ":5: replies[2].json",
    ":6: replies[3].error.status",
  ];
  for (const place of places) expect(loading).toThrow(`script.yaml${place}: `);
});
