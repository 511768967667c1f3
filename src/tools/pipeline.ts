import type { JsonObject } from "@bufbuild/protobuf";
import { type AgentOutputItem, type FunctionTool, tool as sdkTool } from "@openai/agents-core";
import { dataFaults } from "../contract/bounds.ts";
import { clip, Failure } from "../contract/errors.ts";
import { describeFaults } from "../contract/fault.ts";
import { parseJson } from "../contract/json.ts";
import { recorded } from "../core/recorded.ts";
import type { Scope } from "../core/scope.ts";
import type { Turn } from "../core/turn.ts";
import { observe } from "./observation.ts";
import { countSlowCheck } from "./slow-checks.ts";
import { type CheckedArguments, failed, invalid, type LocalTool, refused, type ToolResult } from "./tool.ts";

const MAX_OUTPUT_BYTES = 64 * 1024;
const TRUNCATION_MARKER = "[TRUNCATED";

// Only the SDK's own policy counts as "never". With any other function, malformed arguments pause the run.
const { needsApproval, isEnabled } = sdkTool({
  name: "plain",
  description: "",
  parameters: { type: "object", properties: {}, required: [], additionalProperties: false },
  execute: () => "",
}) as FunctionTool;

/** Offers a tool to the SDK. The SDK's `tool()` is passed over: it would rewrite the name and schema, and hide errors. */
export function toSdkTool(turn: Turn, scope: Scope, tool: LocalTool): FunctionTool {
  return {
    type: "function",
    name: tool.name,
    description: tool.description,
    parameters: tool.parameters as FunctionTool["parameters"],
    strict: tool.strict,
    needsApproval,
    isEnabled,
    invoke: (_context, args, details) =>
      runTool(turn, scope, tool, details?.toolCall?.callId ?? "", args).catch((error: unknown) => {
        turn.end(Failure.from(error));
        throw error;
      }),
  };
}

/** The one path of every local tool call: check, execute or stage, observe, redact, bound. */
async function runTool(turn: Turn, scope: Scope, tool: LocalTool, callId: string, argsText: string): Promise<string> {
  turn.signal.throwIfAborted();
  const args = JSON.parse(argsText);
  const unusable = dataFaults(args);
  const checked: CheckedArguments = unusable.length > 0 ? { faults: unusable } : tool.check(args);
  const { input, faults, alias, target } = checked;
  const { span, close } = observe(turn, scope, {
    callId,
    tool: tool.source,
    target: alias,
    input,
    sensitiveFields: tool.sensitiveFields,
  });

  const execute = async (): Promise<ToolResult> => {
    if (turn.callsOverLimit.has(callId)) return refused("the turn's tool calls are used up, so this call did not run");
    countSlowCheck(turn, tool.source, faults);
    if (faults.length > 0) return invalid(describeFaults(faults));
    return tool.run({ turn, span, callId, input: input as JsonObject, target });
  };
  const result = await recorded(turn, execute, (outcome) =>
    close("value" in outcome ? outcome.value : failed(Failure.from(outcome.error).message)),
  );
  if (result.evidenceRef) turn.evidence.add(result.evidenceRef);
  return bound(turn, JSON.stringify(turn.screen.pass(result.output)));
}

function bound(turn: Turn, text: string): string {
  const kept = clip(text, MAX_OUTPUT_BYTES);
  if (kept === text) return text;
  turn.screen.markers.add(TRUNCATION_MARKER);
  return `${kept}${TRUNCATION_MARKER}: ${Buffer.byteLength(text)} bytes in all]`;
}

/** Records the calls in a reply that the SDK answers itself, since they cannot reach a tool. */
export function observeStrayCalls(
  turn: Turn,
  scope: Scope,
  tools: readonly LocalTool[],
  output: readonly AgentOutputItem[],
): void {
  for (const item of output) {
    if (item.type !== "function_call") continue;
    const tool = tools.find(({ name }) => name === item.name);
    if (tool && parseJson(item.arguments) !== undefined) continue;
    const { close } = observe(turn, scope, { callId: item.callId, tool: tool?.source ?? item.name, isUnknown: !tool });
    close(tool ? invalid("the arguments are not JSON") : failed("there is no such tool"));
  }
}
