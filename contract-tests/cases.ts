import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

/** docs/development.md describes these keys. */
export interface Case {
  name: string;
  document: any;
  faults: string[];
  schema_faults?: string[];
  raw_json?: boolean;
  result?: object;
}

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** JSON Merge Patch, RFC 7396. */
function merge(base, patch) {
  if (!isObject(patch)) return patch;
  const merged = { ...(isObject(base) && base) };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else merged[key] = merge(merged[key], value);
  }
  return merged;
}

/** Each file of cases is named after its schema. */
export const schemaNames = readdirSync("contract-tests/cases").map((file) => basename(file, ".json"));

export function casesOf(schemaName: string): Case[] {
  const { base, cases } = JSON.parse(readFileSync(`contract-tests/cases/${schemaName}.json`, "utf8"));
  return cases.map(({ patch, faults = [], ...rest }) => ({ ...rest, faults, document: merge(base, patch) }));
}

/** Paths in a form that can be compared: judges may find them in any order, and several faults at one. */
export const distinct = (paths: string[]) => [...new Set(paths)].sort();
