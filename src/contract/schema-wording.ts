import type { ErrorObject } from "ajv";

/** A `$comment` that starts with this replaces the wording of its subschema's faults. It needs ajv's `verbose`. */
const OWN_WORDING = "fault: ";
const MAX_LISTED_VALUES = 30;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: "a list",
  boolean: "true or false",
  integer: "an integer",
  null: "null",
  number: "a number",
  object: "an object",
  string: "a string",
};

export function ownWording({ parentSchema }: ErrorObject): string | undefined {
  const comment: unknown = parentSchema?.$comment;
  return typeof comment === "string" && comment.startsWith(OWN_WORDING) ? comment.slice(OWN_WORDING.length) : undefined;
}

/** The types or values that a `type`, `const` or `enum` error asks for; undefined for any other. */
export function expectations({ keyword, params }: ErrorObject): string[] | undefined {
  if (keyword === "type")
    return String(params.type)
      .split(",")
      .map((type) => TYPE_NAMES[type] ?? type);
  if (keyword === "const") return [JSON.stringify(params.allowedValue)];
  if (keyword === "enum") return (params.allowedValues as unknown[]).map((value) => JSON.stringify(value));
  return undefined;
}

export function mustBe(expected: readonly string[]): string {
  const distinct = [...new Set(expected)];
  if (distinct.length <= 2) return `must be ${distinct.join(" or ")}`;
  const more = distinct.length - MAX_LISTED_VALUES;
  return `must be one of ${distinct.slice(0, MAX_LISTED_VALUES).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
}

/** Says what one error asks for, in words taken from the schema and never from the data. */
export function wording(error: ErrorObject): string {
  const { keyword, params } = error;
  const own = keyword === "type" ? undefined : ownWording(error);
  if (own !== undefined) return own;
  const expected = expectations(error);
  if (expected !== undefined) return mustBe(expected);
  switch (keyword) {
    case "required":
      return "is required";
    case "dependentRequired":
    case "dependencies":
      return `is required with ${params.property}`;
    case "additionalProperties":
    case "unevaluatedProperties":
      return "is not a known field";
    case "false schema":
    case "not":
      return "is not allowed";
    case "minLength":
      return params.limit === 1 ? "must not be empty" : `must have at least ${params.limit} characters`;
    case "minItems":
      return params.limit === 1 ? "must not be empty" : `must have at least ${params.limit} items`;
    case "maxLength":
      return `must have at most ${params.limit} characters`;
    case "maxItems":
      return `must have at most ${params.limit} items`;
    case "minimum":
      return `must be at least ${params.limit}`;
    case "maximum":
      return `must be at most ${params.limit}`;
    case "uniqueItems":
      return `must not repeat an item: [${Math.min(params.i, params.j)}] and [${Math.max(params.i, params.j)}] are equal`;
    case "anyOf":
      return "matches none of the allowed forms";
    case "oneOf":
      return params.passingSchemas ? "matches more than one of the allowed forms" : "matches none of the allowed forms";
    default:
      return error.message ?? `breaks the "${keyword}" rule`;
  }
}
