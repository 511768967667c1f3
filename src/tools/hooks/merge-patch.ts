import type { JsonObject, JsonValue } from "@bufbuild/protobuf";
import { isJsonObject } from "../../contract/json.ts";

/** RFC 7396. Neither argument is changed, and `__proto__` is a key like any other. */
export function mergePatch(target: JsonValue | undefined, patch: JsonObject): JsonObject {
  const merged = new Map(isJsonObject(target) ? Object.entries(target) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, isJsonObject(value) ? mergePatch(merged.get(key), value) : structuredClone(value));
  }
  return Object.fromEntries(merged);
}
