import type { JsonObject, JsonValue } from "@bufbuild/protobuf";

export type Node = boolean | Keywords;

/** A subschema in the 2020-12 vocabulary, whatever draft it came in. Only the keywords that code reads are typed. */
export type Keywords = JsonObject & {
  /** A key of `Schema.definitions`. */
  $ref?: string;
  type?: string | string[];
  enum?: JsonValue[];
  properties?: Record<string, Node>;
  patternProperties?: Record<string, Node>;
  required?: string[];
  dependentRequired?: Record<string, string[]>;
  minProperties?: number;
  items?: Node;
  allOf?: Node[];
  anyOf?: Node[];
  oneOf?: Node[];
  pattern?: string;
  format?: string;
  description?: string;
};

/** A host's schema with one spelling for each rule, and with every target of a `$ref` moved to `definitions`. */
export interface Schema {
  readonly root: Node;
  readonly definitions: ReadonlyMap<string, Node>;
}

export const DEFINITIONS = "#/$defs/";

/** Keywords that inform the model and constrain nothing. */
export const ANNOTATIONS: ReadonlySet<string> = new Set([
  "title",
  "description",
  "default",
  "examples",
  "deprecated",
  "contentEncoding",
  "contentMediaType",
]);

/** How each keyword that has subschemas holds them. */
export const APPLICATORS: ReadonlyMap<string, "one" | "list" | "map"> = new Map([
  ["allOf", "list"],
  ["anyOf", "list"],
  ["oneOf", "list"],
  ["not", "one"],
  ["if", "one"],
  ["then", "one"],
  ["else", "one"],
  ["dependentSchemas", "map"],
  ["properties", "map"],
  ["patternProperties", "map"],
  ["additionalProperties", "one"],
  ["unevaluatedProperties", "one"],
  ["propertyNames", "one"],
  ["prefixItems", "list"],
  ["items", "one"],
  ["unevaluatedItems", "one"],
  ["contains", "one"],
]);

/** Reads a key that a host chose, which may be `constructor` or `__proto__`. */
export function own<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function mapValues<T, U>(record: Record<string, T>, map: (value: T, key: string) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** A copy of `node` with each direct subschema replaced. */
export function mapChildren(node: Keywords, map: (child: Node) => Node): Keywords {
  const copy: JsonObject = { ...node };
  for (const [keyword, value] of Object.entries(node)) {
    const holds = APPLICATORS.get(keyword);
    if (holds === "one") copy[keyword] = map(value as Node);
    else if (holds === "list") copy[keyword] = (value as Node[]).map((child) => map(child));
    else if (holds === "map") copy[keyword] = mapValues(value as Record<string, Node>, (child) => map(child));
  }
  return copy;
}

/** The subschemas in one keyword's value. */
export function childrenOf(keyword: string, value: JsonValue): Node[] {
  const holds = APPLICATORS.get(keyword);
  if (holds === undefined) return [];
  return holds === "one" ? [value as Node] : Object.values(value as Record<string, Node>);
}

export function typesOf({ type }: Keywords): string[] | undefined {
  return typeof type === "string" ? [type] : type;
}

/** The JSON Schema type of a value, with whole numbers as "number" too. */
export function typeOfValue(value: JsonValue): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}
