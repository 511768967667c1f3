import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { loadScript } from "../src/testing/index.ts";
import { agentFile, folderWith } from "./support/files.ts";
import { API_KEY, provide } from "./support/harness.ts";
import { oneturn } from "./support/process.ts";

async function starter() {
  const cwd = join(folderWith(), "new folder");
  expect((await oneturn(["init", cwd])).code).toBe(0);
  return { cwd, read: (name) => readFileSync(join(cwd, name), "utf8") };
}

it("the starter passes check, run and test without a key, and each says that replies are scripted", async () => {
  const { cwd } = await starter();
  const commands = ["check agent.yaml", "run agent.yaml request.yaml", "test agent.yaml"];
  const runs = await Promise.all(
    commands.map((line) => oneturn(line.split(" "), { cwd, env: { OPENAI_API_KEY: "" } })),
  );
  for (const run of runs)
    expect(run).toMatchObject({ code: 0, stderr: expect.stringContaining("replies are scripted") });
  expect(runs[1].stdout).toContain("a1 sms.send");
  expect(runs[2].stdout).toContain("2 passed, 0 failed");
});

it("the edit that the starter suggests sends its calls to the provider", async () => {
  const { cwd, read } = await starter();
  const provider = await provide(loadScript(join(cwd, "replies.yaml")));
  writeFileSync(join(cwd, "agent.yaml"), read("agent.yaml").replace(/^# +(model: .*)\nmodel: .*/m, "$1"));
  const env = { OPENAI_API_KEY: API_KEY, OPENAI_BASE_URL: provider.url };
  const run = await oneturn(["test", "agent.yaml"], { cwd, env });
  expect(run).toMatchObject({ code: 0, stderr: expect.not.stringContaining("scripted") });
  expect(provider.calls.map(({ model }) => model)).toEqual(Array(4).fill("gpt-5-mini"));
});

it("the schema that the starter names resolves from its folder alone", async () => {
  const { cwd, read } = await starter();
  const ajv = new Ajv2020({ strict: false, logger: false });
  for (const name of readdirSync(cwd).filter((name) => name.endsWith(".json"))) ajv.addSchema(JSON.parse(read(name)));
  const [, schema] = /^# yaml-language-server: \$schema=\.\/(.*)/.exec(read("agent.yaml"));
  const agent = parse(read("agent.yaml"));
  expect(ajv.validate(schema, agent)).toBe(true);
  expect(ajv.validate(schema, { ...agent, test_cases: [{ name: "a", next_stop: "wait" }] })).toBe(false);
});

it("init writes nothing where one of its files exists", async () => {
  const cwd = folderWith({ "replies.yaml": "mine" });
  expect(await oneturn(["init"], { cwd })).toMatchObject({ code: 1, stderr: expect.stringContaining("replies.yaml") });
  expect([readdirSync(cwd), readFileSync(join(cwd, "replies.yaml"), "utf8")]).toEqual([["replies.yaml"], "mine"]);
});

it.each([
  [{ provider: "scripted" }, "is required"],
  [{ provider: "scripted", script: "gone.yaml" }, "no such file"],
  [{ provider: "ollama", script: "gone.yaml" }, "only for the provider scripted"],
])("check refuses the model %j", async (model, cause) => {
  const file = agentFile({ name: "a", instructions: { inline: "Hi" }, model: { name: "m", ...model } });
  expect(await oneturn(["check", file])).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
});
