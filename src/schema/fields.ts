import type { JsonValue } from "@bufbuild/protobuf";
import { DEFINITIONS, type Keywords, type Node } from "./node.ts";

/** What a subschema of a strict schema allows, seen through its references and unions. */
export interface Field {
  /** Its alternatives, each of one type. */
  readonly variants: readonly Keywords[];
  /** Every value that it allows, if they are listed. This is how a discriminator picks its branch. */
  readonly values: ReadonlySet<JsonValue> | undefined;
  /** What a null in this place means. */
  nullIs: "forbidden" | "null" | "absent";
}

export type FieldOf = (node: Node) => Field;

export function createFieldOf(definitions: ReadonlyMap<string, Keywords>, spend: (steps: number) => void): FieldOf {
  const fields = new Map<Node, Field>();

  function variantsOf(node: Keywords, seen: Set<Node>): Keywords[] {
    if (seen.has(node)) return [];
    seen.add(node);
    spend(1 + (node.enum?.length ?? 0));
    const members = node.$ref === undefined ? node.anyOf : [definitions.get(node.$ref.slice(DEFINITIONS.length))];
    return members?.flatMap((member) => variantsOf(member as Keywords, seen)) ?? [node];
  }

  return (node) => {
    let field = fields.get(node);
    if (field === undefined) {
      const variants = variantsOf(node as Keywords, new Set());
      const lists = variants.map((variant) => (variant.type === "null" ? [null] : variant.enum));
      field = {
        variants,
        values: lists.every((list) => list !== undefined) ? new Set(lists.flat()) : undefined,
        nullIs: variants.some(({ type }) => type === "null") ? "null" : "forbidden",
      };
      fields.set(node, field);
    }
    return field;
  };
}
