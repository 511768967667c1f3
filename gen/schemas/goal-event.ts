// Code generated from schemas/goal-event.schema.json by scripts/generate.mjs. DO NOT EDIT.

export type SubjectRef = {
  type: string;
  id: string;
  expected_version?: string;
  parent?: SubjectRef;
} | null;
export type Struct = {
  [k: string]: unknown;
} | null;

/**
 * oneturn.v1.GoalEvent in protobuf JSON with snake_case names. proto/oneturn/v1/goal_event.proto documents each field.
 */
export interface GoalEvent {
  event_id: string;
  workspace_id: string;
  type: string;
  source:
    | "EVENT_SOURCE_HOST"
    | "EVENT_SOURCE_PROVIDER"
    | "EVENT_SOURCE_TEMPORAL"
    | "EVENT_SOURCE_HUMAN"
    | "EVENT_SOURCE_TIMER";
  external_event_id?: string;
  goal_id?: string;
  subject_refs?: SubjectRefsSubjectRef[];
  work_item_id?: string;
  attempt_id?: string;
  correlation_id: string;
  causation_id?: string;
  occurred_at: string;
  received_at: string;
  safe_payload?: Struct;
}
export interface SubjectRefsSubjectRef {
  type: string;
  id: string;
  expected_version?: string;
  parent?: SubjectRef;
}
