import type { JsonObject, JsonValue } from "@bufbuild/protobuf";
import { NextStep } from "../contract/messages.ts";

export const NEXT_STEPS = {
  continue: NextStep.CONTINUE,
  wait: NextStep.WAIT,
  ask_human: NextStep.ASK_HUMAN,
  complete: NextStep.COMPLETE,
  abandon: NextStep.ABANDON,
} as const;

/** The final output of a decision turn, once it has passed its schema. */
export interface DecisionOutput {
  next_step: keyof typeof NEXT_STEPS;
  summary: string;
  evidence_refs?: string[];
  actions?: { id: string; reason: string; after?: string[] }[];
  withdrawn?: string[];
  waits?: { event_types?: string[]; deadline: string; action_id?: string | null }[];
  human_request?: { question: string; choices?: string[] } | null;
  decision?: JsonValue;
}

const text = { type: "string" };
const texts = { type: "array", items: text };

/**
 * The model is asked for every key, as strict mode demands. A server that does not enforce the schema may leave out
 * an empty list or a null, which can mean nothing else, so the check requires only the keys that carry a value.
 */
function shape(requireAll: boolean, decision: JsonObject | undefined): JsonObject {
  const object = (properties: JsonObject, ...essential: string[]): JsonObject => ({
    type: "object",
    properties,
    required: requireAll ? Object.keys(properties) : essential,
    additionalProperties: false,
  });
  const deadline = { type: "string", description: "RFC 3339, with a time zone." };
  const action_id = { type: ["string", "null"], description: "The action that the event must come from, if any." };
  const question = object({ question: text, choices: texts }, "question");
  return object(
    {
      next_step: { type: "string", enum: Object.keys(NEXT_STEPS) },
      summary: text,
      evidence_refs: texts,
      actions: { type: "array", items: object({ id: text, reason: text, after: texts }, "id", "reason") },
      withdrawn: texts,
      waits: { type: "array", items: object({ event_types: texts, deadline, action_id }, "deadline") },
      human_request: requireAll ? { anyOf: [question, { type: "null" }] } : { ...question, type: ["object", "null"] },
      ...(decision && { decision }),
    },
    "next_step",
    "summary",
  );
}

export const ASKED_WITHOUT_DECISION: JsonObject = shape(true, undefined);
export const CHECKED: JsonObject = shape(false, {});

export function askedWithDecision(decision: JsonObject): JsonObject {
  return shape(true, decision);
}
