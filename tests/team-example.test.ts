import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { BIN, oneturn } from "./support/process.ts";

const cwd = fileURLToPath(new URL("../examples/research-team/", import.meta.url));
const commands = [...readFileSync(`${cwd}README.md`, "utf8").matchAll(/```sh\n(.*)\n```/g)].map(([, line]) => line!);
const ADDRESS = "127.0.0.1:7413";

/** Runs the README's pair of commands for this kind of turn, on a free port. */
async function follow(kind: string) {
  const [mock, run] = commands.filter((command) => command.includes(kind));
  const child = spawn(process.execPath, [BIN, ...mock!.replace(ADDRESS, "127.0.0.1:0").split(" ").slice(1)], { cwd });
  onTestFinished(() => void child.kill());
  let address: string | undefined;
  for await (const line of createInterface(child.stdout)) {
    address = line.match(/127\.0\.0\.1:\d+/)?.[0];
    if (address) break;
  }
  expect(address).toBeDefined();
  const [variables, args] = run!.replace(ADDRESS, address!).split(" oneturn ");
  const env = Object.fromEntries(variables!.split(" ").map((pair) => pair.split("=")));
  const { code, stdout, stderr } = await oneturn([...args!.split(" "), "--json"], { cwd, env });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}

const observed = (result: any, tool: string) => result.tool_observations.find((found: any) => found.tool === tool);

it("has three specialists report to the lead in a decision turn", async () => {
  const result = await follow("decision");
  expect(result).toMatchObject({ status: "RUN_STATUS_COMPLETED", usage: { model_calls: 9 } });
  expect(observed(result, "find_reports")).toMatchObject({
    agent: "researcher",
    output: expect.stringContaining("62"),
  });
  expect(observed(result, "percent_change")).toMatchObject({ agent: "analyst", output: '{"result":-22.5}' });
  expect(observed(result, "writer").outcome).toBe("TOOL_OUTCOME_OK");
});

it("hands a conversation to the researcher", async () => {
  const result = await follow("conversation");
  expect(result.status).toBe("RUN_STATUS_COMPLETED");
  expect(JSON.stringify(result)).toContain("62 accounts cancelled");
  expect(observed(result, "find_reports")).toMatchObject({ agent: "researcher", outcome: "TOOL_OUTCOME_OK" });
});
