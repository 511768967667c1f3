import type { JsonObject, JsonValue } from "@bufbuild/protobuf";
import { MAX_NESTING } from "../contract/bounds.ts";
import { isJsonObject } from "../contract/json.ts";
import type { Field, FieldOf } from "./fields.ts";
import { type Keywords, type Node, own } from "./node.ts";

/** Returns the function that copies a value without the nulls that stand in for absent fields. */
export function createRestore(root: Keywords, fieldOf: FieldOf): (value: JsonValue) => JsonValue {
  /** Carries all the subschemas that may apply at once, so that nested unions never make it backtrack. */
  function restore(value: JsonValue, fields: readonly Field[], depth: number): JsonValue {
    if (typeof value !== "object" || value === null || fields.length === 0 || depth > MAX_NESTING) return value;
    if (!isJsonObject(value)) {
      const items = variantsOf(fields, "array").map((array) => fieldOf(array.items as Node));
      return value.map((item) => restore(item, items, depth + 1));
    }
    const objects = closest(value, variantsOf(fields, "object"));
    const entries: [string, JsonValue][] = [];
    for (const [name, part] of Object.entries(value)) {
      const named = objects.flatMap((object) => fieldNamed(object, name) ?? []);
      const means = (meaning: Field["nullIs"]): boolean => named.some(({ nullIs }) => nullIs === meaning);
      if (part !== null || !means("absent") || means("null")) entries.push([name, restore(part, named, depth + 1)]);
    }
    return Object.fromEntries(entries);
  }

  function fieldNamed({ properties }: Keywords, name: string): Field | undefined {
    const node = own(properties, name);
    return node === undefined ? undefined : fieldOf(node);
  }

  /** The branches with exactly the value's fields. A provider that ignores `strict` may match none of them. */
  function closest(value: JsonObject, objects: Keywords[]): Keywords[] {
    if (objects.length < 2) return objects;
    const entries = Object.entries(value);
    const possible = objects.filter((object) =>
      entries.every(([name, part]) => fieldNamed(object, name)?.values?.has(part) !== false),
    );
    const exact = possible.filter(
      ({ required = [] }) => required.length === entries.length && required.every((name) => Object.hasOwn(value, name)),
    );
    return exact.length > 0 ? exact : possible;
  }

  return (value) => restore(value, [fieldOf(root)], 0);
}

function variantsOf(fields: readonly Field[], type: string): Keywords[] {
  return [...new Set(fields.flatMap(({ variants }) => variants))].filter((variant) => variant.type === type);
}
