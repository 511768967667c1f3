import type { JsonValue } from "@bufbuild/protobuf";
import { isJsonObject } from "../contract/json.ts";
import { MAX_BRANCHES, MAX_ID_CHARS } from "./limits.ts";
import { APPLICATORS } from "./node.ts";
import { compilePattern } from "./pattern.ts";

/** Says what is wrong with a keyword's value, if anything. */
type Check = (value: JsonValue) => string | undefined;

const TYPES: readonly JsonValue[] = ["string", "number", "integer", "boolean", "object", "array", "null"];
const DRAFTS = /^https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/(?:2019-09|2020-12)\/)?schema#?$/;

const must =
  (what: string, holds: (value: JsonValue) => boolean): Check =>
  (value) =>
    holds(value) ? undefined : `must be ${what}`;

const isNames = (value: JsonValue): boolean => Array.isArray(value) && value.every((name) => typeof name === "string");

const anything: Check = () => undefined;
const text = must("a string", (value) => typeof value === "string");
const flag = must("true or false", (value) => typeof value === "boolean");
const number = must("a number", (value) => typeof value === "number");
const count = must("a whole number, 0 or more", (value) => Number.isInteger(value) && (value as number) >= 0);
const map = must("an object", isJsonObject);
const list = must(
  `an array of 1 to ${MAX_BRANCHES} schemas`,
  (value) => Array.isArray(value) && value.length > 0 && value.length <= MAX_BRANCHES,
);
const dynamic: Check = () => "is not supported; use $ref";

const checkId = must(
  `a URI of at most ${MAX_ID_CHARS} characters`,
  (value) => typeof value === "string" && value.length <= MAX_ID_CHARS,
);

export const checkPattern: Check = (value) => {
  if (typeof value !== "string") return text(value);
  try {
    compilePattern(value);
    return undefined;
  } catch (error) {
    // The engine's message quotes the whole pattern before its reason.
    return `is not a usable regular expression: ${(error as Error).message.replace(/^Invalid regular expression: .*: /s, "")}`;
  }
};

/** The keywords that are carried into a `Schema`. Subschemas are checked by the walk that visits them. */
export const KEYWORDS: ReadonlyMap<string, Check> = new Map([
  ...[...APPLICATORS].map(([keyword, holds]): [string, Check] => [keyword, { one: anything, list, map }[holds]]),
  ...Object.entries<Check>({
    $ref: text,
    type: must(`one of ${TYPES.join(", ")}, or an array of them`, (value) => {
      const types = [value].flat();
      return types.length > 0 && types.every((type) => TYPES.includes(type));
    }),
    enum: must("an array with at least one value", (value) => Array.isArray(value) && value.length > 0),
    const: anything,
    multipleOf: must("a number above 0", (value) => typeof value === "number" && value > 0),
    minimum: number,
    maximum: number,
    exclusiveMinimum: number,
    exclusiveMaximum: number,
    minLength: count,
    maxLength: count,
    pattern: checkPattern,
    format: text,
    minItems: count,
    maxItems: count,
    minContains: count,
    maxContains: count,
    uniqueItems: flag,
    patternProperties: must(
      `an object of at most ${MAX_BRANCHES} patterns`,
      (value) => isJsonObject(value) && Object.keys(value).length <= MAX_BRANCHES,
    ),
    minProperties: count,
    maxProperties: count,
    required: must("an array of property names", isNames),
    dependentRequired: must(
      "an object of arrays of names",
      (value) => isJsonObject(value) && Object.values(value).every(isNames),
    ),
    title: text,
    description: text,
    default: anything,
    examples: anything,
    deprecated: anything,
    contentEncoding: text,
    contentMediaType: text,
  }),
]);

/** Keywords that are read and then left behind. Any that is in neither table is a vendor's, and is ignored. */
export const SOURCE_KEYWORDS: ReadonlyMap<string, Check> = new Map(
  Object.entries<Check>({
    $schema: must(
      "the URI of JSON Schema 2020-12, 2019-09, draft-07, draft-06 or draft-04",
      (value) => typeof value === "string" && DRAFTS.test(value),
    ),
    $id: checkId,
    $anchor: text,
    $dynamicAnchor: text,
    $dynamicRef: dynamic,
    $recursiveRef: dynamic,
    $defs: map,
    definitions: map,
  }),
);
