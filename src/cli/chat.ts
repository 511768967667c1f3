import { createInterface } from "node:readline";
import { asOneturn } from "../client/local.ts";
import { type Conversation, createSession } from "../client/session.ts";
import type { AgentRunResult } from "../contract/messages.ts";
import { type ChatView, createChatView } from "./chat-view.ts";
import { printable } from "./report.ts";
import type { RuntimeFlags } from "./settings.ts";
import { withRuntime } from "./with-runtime.ts";

/** The next line, or undefined where the input has ended or the signal aborted. */
type Ask = (prompt: string, signal?: AbortSignal) => Promise<string | undefined>;

export function chat(agentFile: string, flags: RuntimeFlags): Promise<void> {
  return withRuntime(agentFile, { ...flags, ownKey: true }, async (runtime) => {
    const [agent] = runtime.describe().agents;
    console.log(printable(`${agent?.name} on ${agent?.model}. Ctrl-C cancels a turn; Ctrl-D leaves.`));
    const session = createSession(asOneturn(runtime), { workspaceId: "chat", session: { id: crypto.randomUUID() } });
    const view = createChatView();
    let turn: AbortController | undefined;
    const { ask, close } = openTerminal(() => (turn ? turn.abort() : close()));
    try {
      for (let line = await ask("you> "); line !== undefined; line = await ask("you> ")) {
        if (line.trim() === "") continue;
        turn = new AbortController();
        view.finish(await converse(session, line, view, ask, turn.signal));
        turn = undefined;
      }
    } finally {
      close();
    }
  });
}

async function converse(
  session: Conversation,
  line: string,
  view: ChatView,
  ask: Ask,
  signal: AbortSignal,
): Promise<AgentRunResult> {
  const options = { signal, onEvent: view.event };
  let result = await session.send(line, options);
  while (result.interruptions.length > 0) {
    const approvals = [];
    for (const { interruptionId, tool, input } of result.interruptions) {
      const answer = await ask(printable(`Allow ${tool} ${JSON.stringify(input)}? [y/N, or a reason] `), signal);
      const approved = /^y(es)?$/i.test(answer?.trim() ?? "");
      approvals.push({
        interruptionId,
        approved,
        message: approved || /^no?$/i.test(answer?.trim() ?? "") ? "" : answer,
      });
    }
    result = await session.decide(approvals, options);
  }
  return result;
}

/** Lines that are piped in, or typed ahead, wait for their prompt. */
function openTerminal(onInterrupt: () => void): { ask: Ask; close(): void } {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const lines = terminal[Symbol.asyncIterator]();
  let next: ReturnType<typeof lines.next> | undefined;
  let isOpen = true;
  terminal.on("SIGINT", onInterrupt).on("close", () => {
    isOpen = false;
  });
  process.on("SIGINT", onInterrupt);

  const ask: Ask = async (prompt, signal) => {
    if (signal?.aborted) return undefined;
    terminal.setPrompt(prompt);
    if (isOpen) terminal.prompt();
    else process.stdout.write(prompt);
    next ??= lines.next();
    const aborted = new Promise<undefined>((resolve) => signal?.addEventListener("abort", () => resolve(undefined)));
    const read = await Promise.race([next, aborted]);
    if (read) next = undefined;
    if (!read || read.done || !process.stdin.isTTY) console.log();
    return read?.value;
  };
  return { ask, close: () => terminal.close() };
}
