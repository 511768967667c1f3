import type { JsonValue } from "@bufbuild/protobuf";

export const MASK = "[MASKED]";

/** Shorter values would match all over ordinary text. */
const MIN_QUOTED_LENGTH = 4;

/**
 * Masks sensitive fields. A field is a key at any depth, or a dotted path or JSON pointer whose keys end the value's
 * path; array positions are passed over. The text that was masked is added to `found`.
 */
export function maskFields(root: JsonValue, fields: readonly string[], found: Set<string> = new Set()): JsonValue {
  if (fields.length === 0) return root;
  const endings = fields.map((field) => `.${field.replace(/^(\$\.|\/)|\[(\*|\d*)\]/g, "").replaceAll("/", ".")}`);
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

/** Masks the places where free text, such as a refusal, quotes a sensitive value. */
export function maskQuotes(text: string, values: ReadonlySet<string>): string {
  let masked = text;
  for (const value of values)
    masked = masked.replaceAll(value, MASK).replaceAll(JSON.stringify(value).slice(1, -1), MASK);
  return masked;
}
