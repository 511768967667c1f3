import { create, fromJson, type JsonValue } from "@bufbuild/protobuf";
import { ValueSchema } from "@bufbuild/protobuf/wkt";
import { sha256Hex } from "../contract/canonical.ts";
import { clip } from "../contract/errors.ts";
import { ToolObservationSchema, ToolOutcome } from "../contract/messages.ts";
import type { Turn } from "../core/turn.ts";
import { maskFields, maskQuotes } from "../redaction/fields.ts";
import type { ToolResult } from "./tool.ts";

const MAX_OBSERVED_BYTES = 4096;

export interface ObservedCall {
  readonly callId: string;
  readonly tool: string;
  readonly agent: string;
  readonly target?: string;
  /** Absent where the arguments cannot be masked, as when they are not JSON. */
  readonly input?: JsonValue;
  readonly sensitiveFields?: readonly string[];
}

/** Opens the record of a tool call, and returns the function that closes it. Records keep the order of the calls. */
export function observe(turn: Turn, call: ObservedCall): (result: ToolResult) => void {
  const { callId, tool, agent, target, sensitiveFields = [] } = call;
  const sensitive = new Set<string>();
  const masked = call.input === undefined ? undefined : maskFields(call.input, sensitiveFields, sensitive);
  const inputText = JSON.stringify(masked) ?? "";
  const shownInput = clip(inputText, MAX_OBSERVED_BYTES);
  const input =
    masked === undefined ? undefined : fromJson(ValueSchema, shownInput === inputText ? masked : shownInput);
  const observation = create(ToolObservationSchema, {
    callId,
    tool,
    agent,
    target,
    input,
    startOffsetMs: turn.elapsedMs,
  });
  turn.observations.push(observation);
  turn.emit({ case: "toolStarted", value: { callId, tool, agent, target, input } });

  return ({ outcome, output, evidenceRef = "", actionId = "" }) => {
    const text = maskQuotes(JSON.stringify(maskFields(output, sensitiveFields, sensitive)), sensitive);
    const shown = clip(text, MAX_OBSERVED_BYTES);
    Object.assign(observation, {
      outcome,
      evidenceRef,
      actionId,
      output: shown,
      truncated: shown !== text || shownInput !== inputText,
      outputSha256: shown === text ? "" : sha256Hex(text),
      durationMs: turn.elapsedMs - observation.startOffsetMs,
    });
    const isError = outcome === ToolOutcome.FAILED || outcome === ToolOutcome.INVALID_ARGUMENTS;
    turn.emit({ case: isError ? "toolFailed" : "toolEnded", value: observation });
  };
}
