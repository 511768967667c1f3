import { create, type JsonObject } from "@bufbuild/protobuf";
import { toLimitsMessage } from "../budget/limits.ts";
import { Failure } from "../contract/errors.ts";
import { type AgentRunPreview, AgentRunPreviewSchema } from "../contract/messages.ts";
import { Turn } from "../core/turn.ts";
import { newProgress } from "../models/call.ts";
import { withCallLimits } from "../models/call-limits.ts";
import { convertAround } from "../models/provider.ts";
import { createLoop } from "./loop.ts";
import type { Plan } from "./plan.ts";

/** What a plan's first model call would hold. It runs the real loop, up to the moment of sending. */
export async function previewTurn(plan: Plan): Promise<AgentRunPreview> {
  const turn = new Turn(
    {
      ...plan,
      continuation: { ...plan.continuation, spend: undefined },
      tracePolicy: { ...plan.tracePolicy, upload: undefined, collector: undefined },
    },
    {},
  );
  let body: { input?: JsonObject[]; messages?: JsonObject[] } | undefined;
  const capture = withCallLimits(
    (call): Promise<never> =>
      convertAround({ ...call, isFallback: false, progress: newProgress() }, async (built) => {
        body = JSON.parse(JSON.stringify(built));
        throw new Failure("cancelled", "a preview sends nothing");
      }) as Promise<never>,
  );
  await turn.race(() => createLoop(turn, plan, capture).run()).catch(() => undefined);
  turn.close();
  if (!body) throw turn.failure;

  const { agent, output } = plan;
  const format = output.type === "text" ? undefined : output.type;
  return create(AgentRunPreviewSchema, {
    agentName: agent.name,
    agentVersion: agent.version,
    provider: agent.model.provider,
    model: agent.model.name,
    instructions: plan.instructions,
    tools: plan.tools.map(({ name, source, description, parameters, strict, mode }) => ({
      name,
      source,
      description,
      parameters,
      strict,
      mode,
    })),
    // Chat Completions carries the instructions as its first message.
    input: body.input ?? body.messages?.slice(1),
    outputSchema: format?.schema as JsonObject | undefined,
    outputStrict: format?.strict,
    contextHash: plan.contextHash,
    limits: toLimitsMessage(plan.limits),
    warnings: [...turn.warnings],
  });
}
