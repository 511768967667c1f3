import type { JsonObject, JsonValue } from "@bufbuild/protobuf";
import { MAX_NESTING } from "../contract/bounds.ts";
import { Inexpressible } from "./merge.ts";
import { DEFINITIONS, isObject, type Keywords, type Node, own } from "./node.ts";

export interface OptionalField {
  /** Of the strict object that has the field. */
  readonly properties: Record<string, Node>;
  readonly name: string;
  /** The host says that leaving the field out means null. */
  readonly defaultsToNull: boolean;
}

/** Bounds the comparison of a union's branches, which is quadratic. */
const MAX_COMPARISONS = 200_000;

/**
 * Strict mode requires every field, so null stands in for an absent one. Makes the optional fields
 * nullable in place, and returns the function that takes those nulls out of a value again.
 * Throws if some null could mean either null or absent.
 */
export function standInNulls(
  root: Keywords,
  definitions: ReadonlyMap<string, Keywords>,
  optionals: readonly OptionalField[],
): (value: JsonValue) => JsonValue {
  if (optionals.length === 0) return (value) => value;
  const standIns = new Set<Node>();
  const variants = new Map<Node, Keywords[]>();

  /** The alternatives of a strict subschema, through references and unions. Each has one type. */
  function variantsOf(node: Node): Keywords[] {
    let found = variants.get(node);
    if (found === undefined) {
      const { $ref, anyOf } = node as Keywords;
      const members = $ref === undefined ? anyOf : [definitions.get($ref.slice(DEFINITIONS.length)) as Node];
      found = members === undefined ? [node as Keywords] : [...new Set(members.flatMap(variantsOf))];
      variants.set(node, found);
    }
    return found;
  }
  const ofType = (nodes: readonly Node[], type: string): Keywords[] =>
    [...new Set(nodes.flatMap(variantsOf))].filter((variant) => variant.type === type);
  const allowsNull = (field: Node): boolean => variantsOf(field).some(({ type }) => type === "null");
  const keepsNull = (field: Node): boolean => !standIns.has(field) && allowsNull(field);
  /** Whether a field's enums rule a value out. This is how a discriminator picks its branch. */
  const excludes = (field: Node, value: JsonValue): boolean =>
    variantsOf(field).every((variant) =>
      variant.type === "null" ? value !== null : variant.enum?.includes(value) === false,
    );

  for (const { properties, name, defaultsToNull } of optionals) {
    const field = properties[name] as Keywords;
    if (allowsNull(field) && !defaultsToNull) throw new Inexpressible();
    const { description, ...rules } = field;
    const nullable: Keywords = { anyOf: [...(rules.anyOf ?? [rules]), { type: "null" }] };
    if (description !== undefined) nullable.description = description;
    properties[name] = allowsNull(field) ? field : nullable;
    standIns.add(properties[name]);
  }

  let comparisons = 0;
  const compared = new Map<Node, Set<Node>>();
  const pending: [Node, Node][] = [[root, root]];
  // Follows each pair of subschemas that one part of a value could be read by.
  for (const [left, right] of pending) {
    if (compared.get(left)?.has(right)) continue;
    compared.set(left, (compared.get(left) ?? new Set<Node>()).add(right));
    for (const a of variantsOf(left)) {
      if (a.type !== "object" && a.type !== "array") continue;
      for (const b of variantsOf(right)) {
        comparisons += 1 + (a.required?.length ?? 0) / 8;
        if (comparisons > MAX_COMPARISONS) throw new Inexpressible();
        if (a.items !== undefined && b.items !== undefined) pending.push([a.items, b.items]);
        for (const [ours, theirs] of sharedFields(a, b)) {
          if (standIns.has(ours) && keepsNull(theirs)) throw new Inexpressible();
          pending.push([ours, theirs]);
        }
      }
    }
  }

  /** The fields of two objects side by side, or none if their names or a discriminator tell them apart. */
  function sharedFields(a: Keywords, b: Keywords): [Node, Node][] {
    if (a.required?.length !== b.required?.length) return [];
    const pairs: [Node, Node][] = [];
    for (const name of a.required ?? []) {
      const ours = own(a.properties, name) as Node;
      const theirs = own(b.properties, name);
      if (theirs === undefined) return [];
      const values = (ours as Keywords).enum;
      if (ours !== theirs && values?.every((value) => excludes(theirs, value))) return [];
      pairs.push([ours, theirs]);
    }
    return pairs;
  }

  /** Carries all the subschemas that may apply at once, so that nested unions never make it backtrack. */
  function restore(value: JsonValue, nodes: readonly Node[], depth: number): JsonValue {
    if (typeof value !== "object" || value === null || nodes.length === 0 || depth > MAX_NESTING) return value;
    if (!isObject(value)) {
      const items = ofType(nodes, "array").map((array) => array.items as Node);
      return value.map((item) => restore(item, items, depth + 1));
    }
    const objects = closest(value, ofType(nodes, "object"));
    const entries = Object.entries(value).flatMap(([name, part]) => {
      const fields = objects.flatMap(({ properties }) => own<Node>(properties, name) ?? []);
      const absent = part === null && fields.some((field) => standIns.has(field)) && !fields.some(keepsNull);
      return absent ? [] : [[name, restore(part, fields, depth + 1)] as const];
    });
    return Object.fromEntries(entries);
  }

  /** The branches with exactly the value's fields. A provider that ignores `strict` may match none of them. */
  function closest(value: JsonObject, objects: Keywords[]): Keywords[] {
    if (objects.length < 2) return objects;
    const size = Object.keys(value).length;
    const possible = objects.filter(({ properties = {} }) =>
      Object.entries(properties).every(
        ([name, field]) => !Object.hasOwn(value, name) || !excludes(field, value[name] as JsonValue),
      ),
    );
    const exact = possible.filter(
      ({ required = [] }) => required.length === size && required.every((name) => Object.hasOwn(value, name)),
    );
    return exact.length > 0 ? exact : possible;
  }

  return (value) => restore(value, [root], 0);
}
