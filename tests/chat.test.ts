import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { agentFile } from "./support/files.ts";
import { agentOn, provide } from "./support/harness.ts";
import { BIN } from "./support/process.ts";
import { calls, told } from "./support/requests.ts";

async function chat(script: any) {
  const provider = await provide(script);
  const tools = [
    { name: "refund", type: "function", description: "Refunds.", file: "tools.mjs", needs_approval: true },
  ];
  const openai = { agents: { billing: { description: "Bills.", prompt: "Bill." } } };
  const child = spawn(process.execPath, [
    BIN,
    "chat",
    agentFile(agentOn(provider, { tools, openai }), { "tools.mjs": 'export const refund = () => "done";' }),
  ]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let screen = "";
  child.stdout.on("data", (chunk) => (screen += chunk));
  return { provider, child, screen: () => screen, closed: once(child, "close") };
}

const refund = calls({ name: "refund", arguments: {} });
const usage = { input: 1000, output: 100 };

it("shows handoffs, tools and running cost, and asks before a guarded call", async () => {
  const script = [
    calls({ name: "transfer_to_billing", arguments: {} }),
    { text: "One moment.", ...refund },
    { text: "Refunded." },
    refund,
    { text: "I will not." },
  ];
  const t = await chat(script.map((reply) => ({ ...reply, usage })));
  t.child.stdin.end("Refund me\ny\nAgain\nOnce is enough\n");
  expect((await t.closed)[0]).toBe(0);
  expect(t.screen()).toMatch(
    /manager hands over to billing\nOne moment.\n.*> refund \{\}\nAllow refund.*\n.*< refund: ok.*\nRefunded.\n.*\$0.001350 so far.*I will not.*\$0.002250 so far/s,
  );
  expect(t.screen().match(/One moment|hands over/g)).toHaveLength(2);
  expect(told({ toolResults: t.provider.calls[4]!.toolResults.slice(-1) })[0].refused).toContain("Once is enough");
});

it("cancels the turn on an interrupt, and goes on", async () => {
  const t = await chat([{ text: "Slowly", fault: "stall" }, { text: "Here." }]);
  t.child.stdin.write("First\n");
  await expect.poll(t.screen).toContain("Slowly");
  t.child.kill("SIGINT");
  await t.provider.calls[0]!.closed;
  t.child.stdin.end("Second\n");
  await t.closed;
  expect(t.screen()).toMatch(/Slowly\n +cancelled.*Here\./s);
});
