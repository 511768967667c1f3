import { validate } from "../../gen/validators/agent.js";
import { MAX_FAULTS } from "../contract/bounds.ts";
import type { Fault } from "../contract/fault.ts";
import { toFaults } from "../contract/schema-faults.ts";
import type { Environment } from "./agent.ts";
import { unsupportedFaults } from "./unsupported.ts";
import { fillVariables } from "./variables.ts";

export interface Shape {
  readonly value: unknown;
  readonly faults: readonly Fault[];
  /** There were too many faults to list, so a value without one may still have the wrong type. */
  readonly isCutShort: boolean;
}

/** Fills a parsed agent file's variables and checks it against the schema. */
export function checkShape(parsed: unknown, env: Environment): Shape {
  const schemaFaults = (value: unknown): Fault[] => (validate(value) ? [] : toFaults(validate.errors ?? [], value));
  // Text, a variable's included, is taken as written unless the schema refuses it so.
  const refusedAsText = schemaFaults(fillVariables(parsed, env).value).map(({ path }) => path);
  const { value, faults } = fillVariables(parsed, env, new Set(refusedAsText));
  const refused = schemaFaults(value);
  return {
    value,
    faults: [...unsupportedFaults(value), ...faults, ...refused],
    isCutShort: refused.length >= MAX_FAULTS,
  };
}
