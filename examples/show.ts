import type { ScriptedGateway } from "oneturn/testing";
import type { AgentRunRequest } from "../gen/schemas/agent-run-request.ts";
import type { AgentRunResult } from "../gen/schemas/agent-run-result.ts";

/** A live model's text must not be able to steer the terminal. */
export function show(title: string, lines: readonly string[]): void {
  console.log(`\n${title}`);
  for (const line of lines.length > 0 ? lines : ["none"]) console.log(`  ${line.replace(/\p{Cc}/gu, " ")}`);
}

export function requestLines({ goal, model_context, capability_snapshot }: AgentRunRequest): string[] {
  const offered = capability_snapshot?.capabilities ?? [];
  return [
    `objective: ${goal?.objective}`,
    ...(model_context?.recent_events ?? []).map((event) => `${event.type}: ${JSON.stringify(event.safe_payload)}`),
    `capabilities: ${offered.map(({ capability_id, effect_class }) => `${capability_id} (${word(effect_class)})`).join(", ")}`,
  ];
}

export function readLine({ capabilityId, input, target, workspaceId }: ScriptedGateway["calls"][number]): string {
  return `${capabilityId} ${JSON.stringify(input)} on ${target?.id} in ${workspaceId}`;
}

export function toolLines({ tool_observations = [] }: AgentRunResult): string[] {
  return tool_observations.map(
    ({ tool, outcome, action_id, output }) => `${tool}: ${word(outcome)} ${action_id ? `as ${action_id}` : output}`,
  );
}

export function proposalLines(proposal: NonNullable<AgentRunResult["proposal"]>): string[] {
  const { next_step, summary, actions = [], waits = [], human_request, evidence_refs = [] } = proposal;
  return [
    `next step: ${word(next_step)}`,
    `summary: ${summary}`,
    ...actions.flatMap(({ id, capability_id, subject_ref, after, input, reason }) => [
      `${id} ${capability_id} on ${subject_ref?.id}${after ? `, after ${after.join(", ")}` : ""}`,
      `   ${JSON.stringify(input)}`,
      `   why: ${reason}`,
    ]),
    ...waits.map(
      ({ event_types, deadline }) => `wait ${event_types ? `for ${event_types.join(" or ")} ` : ""}until ${deadline}`,
    ),
    ...(human_request ? [`ask: ${human_request.question}`] : []),
    `evidence: ${evidence_refs.join(", ") || "none"}`,
  ];
}

/** NEXT_STEP_ASK_HUMAN gives "ask human". */
function word(enumValue: string): string {
  return enumValue.split("_").slice(2).join(" ").toLowerCase();
}
