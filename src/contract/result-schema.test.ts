import { expect, test } from "vitest";
import { validate } from "../../gen/validators/agent-run-result.js";
import { describeFault } from "./fault.ts";
import { toFaults } from "./schema-faults.ts";
import { API_VERSION } from "./validate.ts";

const action = { id: "a1", capability_id: "sms.send", effect_class: "EFFECT_CLASS_SEND", digest: "0".repeat(64) };
const proposing = (step, rest = {}) => ({ proposal: { next_step: `NEXT_STEP_${step}`, ...rest } });

test.each([
  [proposing("CONTINUE", { actions: [action] }), []],
  [proposing("WAIT", { waits: [{ deadline: "2026-09-07T00:00:00Z" }] }), []],
  [{ status: "RUN_STATUS_FAILED", error: { kind: "ERROR_KIND_COST_LIMIT" }, proposal: null, resume_state_ref: "" }, []],
  [proposing("CONTINUE"), ["proposal.actions: is required"]],
  [proposing("WAIT", { waits: [{ event_types: ["x"] }] }), ["proposal.waits: needs a wait with a deadline"]],
  [proposing("ASK_HUMAN"), ["proposal.human_request: is required"]],
  [proposing("COMPLETE", { actions: [action] }), ["proposal.actions: must have at most 0 items"]],
  [
    proposing("CONTINUE", { actions: [{ ...action, effect_class: "EFFECT_CLASS_READ" }] }),
    ["proposal.actions[0].effect_class: is not allowed"],
  ],
  [{ status: "RUN_STATUS_FAILED", ...proposing("COMPLETE") }, ["proposal: must be null", "error: is required"]],
  [{ status: "RUN_STATUS_PAUSED_FOR_APPROVAL" }, ["interruptions: is required", "resume_state_ref: is required"]],
])("a result's parts must fit its status and next step (%#)", (parts, expected) => {
  const result = { api_version: API_VERSION, run_id: "r", status: "RUN_STATUS_COMPLETED", usage: {}, ...parts };
  validate(result);
  expect(toFaults(validate.errors ?? [], result).map(describeFault)).toEqual(expected);
});
