import { join } from "node:path";
import { expect, it } from "vitest";
import { agentFile, folderWith } from "./support/files.ts";
import { agentOn, host, provide } from "./support/harness.ts";
import { oneturn } from "./support/process.ts";
import { action, calls, conversation, decision, final, LOOKUP, lookup, SMS, sms } from "./support/requests.ts";

const requestFile = (request: unknown) => join(folderWith({ "request.yaml": request }), "request.yaml");

it("serve logs missing credentials as JSON, with the variable to set, and exits non-zero", async () => {
  const file = agentFile({ name: "a", model: { provider: "azure_openai", name: "m" }, instructions: { inline: "Hi" } });
  const { code, stdout } = await oneturn(["serve", file]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    level: "fatal",
    faults: [
      { file, line: 2, path: "model.api_key", message: expect.stringContaining("AZURE_OPENAI_API_KEY") },
      { file, line: 2, path: "model.endpoint", message: expect.stringContaining("AZURE_OPENAI_ENDPOINT") },
    ],
  });
});

it("check passes a good file without calling anything, and fails a bad one", async () => {
  const provider = await provide([]);
  expect(await oneturn(["check", agentFile(agentOn(provider))])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("manager is valid"),
  });
  expect(await oneturn(["check", agentFile(agentOn(provider, { nmae: "x" }))])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/agent\.yaml:\d+: nmae/),
  });
  expect(provider.requests).toEqual([]);
});

it("run shows a timeline and the proposal of a request file with short enums", async () => {
  const provider = await provide([
    calls(lookup(), sms()),
    final({ actions: [action("a1")], summary: "Text\u001b[2J them." }),
  ]);
  const request = decision({
    capabilities: [
      { ...LOOKUP, effect_class: "read" },
      { ...SMS, effect_class: "Send" },
    ],
  });
  const { code, stdout } = await oneturn(["run", agentFile(agentOn(provider)), requestFile(request)], {
    env: { ONETURN_GATEWAY: (await host()).url },
  });
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /Timeline\n.*model.*\n.*tool.*\n.*tool.*\n.*model.*\n\nProposal\n {2}continue: Text\uFFFD\[2J them\.\n {2}a1 sms\.send on contact/,
  );
});

it("run --json prints the result, and exits non-zero where the turn failed", async () => {
  const provider = await provide([{ error: { status: 401 } }]);
  const { code, stdout } = await oneturn(["run", agentFile(agentOn(provider)), requestFile(conversation()), "--json"]);
  expect([code, JSON.parse(stdout).error.kind]).toEqual([1, "ERROR_KIND_PROVIDER_AUTH"]);
});

it("run names the line of each fault in a request file", async () => {
  const file = requestFile(
    'api_version: "2026-09-04"\nrunId: r\nworkspace_id: w\ninput: [{ text: Hi }]\nlimits:\n  maxTurns: 0\n  speed: 1\n',
  );
  const { code, stderr } = await oneturn(["run", agentFile(agentOn(await provide([]))), file]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/request\.yaml:6: limits\.max_turns.*\n.*request\.yaml:7: limits\.speed/);
});
