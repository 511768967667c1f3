import { clip, Failure } from "../contract/errors.ts";
import { describeFaults, type Fault } from "../contract/fault.ts";
import type { AgentRunResult } from "../contract/messages.ts";
import type { Turn } from "../core/turn.ts";
import { callModel } from "../models/stack.ts";
import { traceText } from "../models/transcript.ts";
import { createLoop } from "./loop.ts";
import type { Answer, Checked } from "./output.ts";
import type { Plan } from "./plan.ts";
import { toResult } from "./result.ts";

/** Runs one planned turn. It never throws: however the turn ends, the result says how and what it used. */
export async function runTurn(turn: Turn, plan: Plan): Promise<AgentRunResult> {
  for (const { evidenceRef } of plan.request.modelContext?.recentEvents ?? []) {
    if (evidenceRef) turn.evidence.add(evidenceRef);
  }
  turn.emit({
    case: "started",
    value: {
      runId: plan.request.runId,
      agent: plan.agent.name,
      agentVersion: plan.agent.version,
      traceId: turn.trace.id,
    },
  });
  const answer = await turn.race(() => reachAnswer(turn, plan)).catch(() => undefined);
  turn.close();
  endTrace(turn);
  return toResult(turn, plan, answer);
}

async function reachAnswer(turn: Turn, plan: Plan): Promise<Answer> {
  const loop = createLoop(turn, plan, callModel);
  const first = checkOutput(turn, plan, await loop.run());
  if ("answer" in first) return first.answer;

  if (turn.budget.modelCallsLeft <= 0) {
    throw new Failure("turn_limit", `no model call was left to repair the model's output: ${explain(first.faults)}`);
  }
  const note = `Your final output is invalid: ${explain(first.faults)}\nCall no tools. Give the whole output again, corrected.`;
  const repaired = checkOutput(turn, plan, await loop.askAgain(note));
  if ("answer" in repaired) return repaired.answer;
  throw new Failure(
    "invalid_output",
    `the model's output was still invalid after a repair: ${explain(repaired.faults)}`,
  );
}

function checkOutput(turn: Turn, { output }: Plan, text: string): Checked {
  const span =
    output.type === "text"
      ? undefined
      : turn.trace.root.child({ type: "guardrail", name: "output_check", triggered: false });
  const checked = output.check(text, turn);
  if (span) span.facts.triggered = "faults" in checked;
  span?.end();
  return checked;
}

function endTrace(turn: Turn): void {
  const { trace, failure, screen } = turn;
  if (screen.redactions > 0) trace.root.child({ type: "guardrail", name: "redaction", triggered: true }).end();
  trace.root.facts.charge = turn.budget.total;
  trace.root.end({
    errorType: failure?.reason,
    content: failure && (() => ({ errorMessage: traceText(turn, failure.message) })),
  });
  trace.release();
}

function explain(faults: readonly Fault[]): string {
  return clip(describeFaults(faults), 4000);
}
