import { validate } from "../../gen/validators/agent-run-request.js";
import { MAX_FAULTS } from "./bounds.ts";
import { type Fault, joinPath } from "./fault.ts";
import { type AgentRunRequest, AgentRunRequestSchema } from "./messages.ts";
import { project } from "./project.ts";
import { toFaults } from "./schema-faults.ts";

export const API_VERSION = "2026-09-04";

/** Everything in a request that breaks the contract, whichever agent it is for. Empty where it is valid. */
export function requestFaults(request: AgentRunRequest): Fault[] {
  const { json, faults } = project(AgentRunRequestSchema, request);
  if (json === undefined) return faults;
  const capabilityIds = request.capabilitySnapshot?.capabilities.map(({ capabilityId }) => capabilityId) ?? [];
  const aliases = request.relatedSubjects.map(({ alias }) => alias);
  const interruptionIds = request.approvals.map(({ interruptionId }) => interruptionId);
  return [
    ...schemaFaults(json),
    ...faults,
    ...repeats("capability_snapshot.capabilities", "capability_id", capabilityIds),
    ...repeats("related_subjects", "alias", aliases),
    ...repeats("approvals", "interruption_id", interruptionIds),
  ].slice(0, MAX_FAULTS);
}

function schemaFaults(json: unknown): Fault[] {
  if (validate(json)) return [];
  const faults = toFaults(validate.errors ?? [], json);
  // The errors refer to the request, which must not outlive its refusal.
  validate.errors = null;
  return faults;
}

function repeats(list: string, field: string, values: readonly string[]): Fault[] {
  const faults: Fault[] = [];
  const firstIndex = new Map<string, number>();
  values.forEach((value, index) => {
    const first = firstIndex.get(value);
    if (first === undefined) firstIndex.set(value, index);
    else if (value !== "")
      faults.push({ path: joinPath(list, index, field), message: `repeats that of item ${first}` });
  });
  return faults;
}
