import type { JsonValue } from "@bufbuild/protobuf";

export const MASK = "[MASKED]";

/** Shorter values would match all over ordinary text. */
const MIN_QUOTED_LENGTH = 4;
/** Each is one pass over the text. Past this many, the whole text is masked. */
const MAX_QUOTED_VALUES = 1000;

/** `$.a[*].b`, `a.*.b` and `/a/0/b` all become `.a.b`. A wildcard may stand for a key too, so only what follows it counts. */
function toEnding(field: string): string {
  const keys = field.split(/[./[\]]/).filter((key) => !/^(\$|\d*)$/.test(key));
  while (keys.at(-1) === "*") keys.pop();
  return `.${keys.slice(keys.lastIndexOf("*") + 1).join(".") || field}`;
}

/** Cuts a fault's path after a sensitive field, since the keys inside one may be its data. */
export function maskPath(path: string, fields: readonly string[]): string {
  const lastKeys = fields.map((field) => toEnding(field).split(".").at(-1) as string);
  const ends = lastKeys.map((key) => (path.includes(key) ? path.indexOf(key) + key.length : path.length));
  return path.slice(0, Math.min(path.length, ...ends));
}

/**
 * Masks sensitive fields. A field is a key at any depth, or a dotted path or JSON pointer whose keys end the value's
 * path; array positions are passed over. The text that was masked is added to `found`.
 */
export function maskFields(root: JsonValue, fields: readonly string[], found: Set<string> = new Set()): JsonValue {
  if (fields.length === 0) return root;
  const endings = fields.map(toEnding);
  const collect = (value: JsonValue): void => {
    if (typeof value === "object") Object.values(value ?? {}).forEach(collect);
    else if (typeof value !== "boolean" && String(value).length >= MIN_QUOTED_LENGTH) found.add(String(value));
  };
  const mask = (value: JsonValue, path: string): JsonValue => {
    if (endings.some((ending) => path.endsWith(ending))) {
      collect(value);
      return MASK;
    }
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => mask(item, path));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mask(item, `${path}.${key}`)]));
  };
  return mask(root, "");
}

/** Masks the places where a text, such as a refusal, quotes a sensitive value. */
export function maskQuotes(text: string, values: ReadonlySet<string>): string {
  if (text.length < MIN_QUOTED_LENGTH) return text;
  if (values.size > MAX_QUOTED_VALUES) return MASK;
  let masked = text;
  for (const value of values)
    masked = masked.replaceAll(JSON.stringify(value).slice(1, -1), MASK).replaceAll(value, MASK);
  return masked;
}

/** The same for each string of a value. */
export function maskQuotesIn(value: JsonValue, values: ReadonlySet<string>): JsonValue {
  if (values.size === 0) return value;
  return JSON.parse(JSON.stringify(value), (_key, item) =>
    typeof item === "string" ? maskQuotes(item, values) : item,
  );
}
