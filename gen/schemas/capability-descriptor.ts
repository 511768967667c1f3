// Code generated from schemas/capability-descriptor.schema.json by scripts/generate.mjs. DO NOT EDIT.

export type Strings = string[];
export type Struct = {
  [k: string]: unknown;
} | null;

/**
 * oneturn.v1.CapabilityDescriptor in protobuf JSON with snake_case names. proto/oneturn/v1/capability.proto documents each field.
 */
export interface CapabilityDescriptor {
  capability_id: string;
  version?: number;
  subject_types?: Strings;
  description?: string;
  input_schema?: Struct;
  result_schema?: Struct;
  effect_class:
    | "EFFECT_CLASS_READ"
    | "EFFECT_CLASS_DRAFT"
    | "EFFECT_CLASS_SEND"
    | "EFFECT_CLASS_MUTATE"
    | "EFFECT_CLASS_LAUNCH"
    | "EFFECT_CLASS_HANDOFF";
  required_permissions?: Strings;
  approval_mode?: "APPROVAL_MODE_UNSPECIFIED" | "APPROVAL_MODE_NEVER" | "APPROVAL_MODE_POLICY" | "APPROVAL_MODE_ALWAYS";
  handler?: string;
  /**
   * At most what a 32-bit timer holds: about 24 days.
   */
  timeout_ms?: number;
  retry_class?: string;
  conflict_key_recipe?: string;
  idempotency_key_recipe?: string;
  sensitive_fields?: Strings;
  enabled_channels?: Strings;
}
