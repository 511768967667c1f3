import type { JsonObject } from "@bufbuild/protobuf";
import { canonicalJson } from "../contract/canonical.ts";
import { splitAnnotations } from "./drafts.ts";
import { DEFINITIONS, type Keywords, mapChildren, type Node, type Schema } from "./node.ts";
import { isPortable } from "./pattern.ts";

/** A schema for the model. Its references expect `definitions` as the `$defs` of whatever it is embedded in. */
export interface Rendering {
  readonly root: Keywords;
  readonly definitions: ReadonlyMap<string, Node>;
}

/** Properties in the order of `required`, then by name. A model writes them in this order. */
export function orderedProperties({ properties = {}, required = [] }: Keywords): [string, Node][] {
  const names = new Set([
    ...required.filter((name) => Object.hasOwn(properties, name)),
    ...Object.keys(properties).sort(),
  ]);
  return [...names].map((name) => [name, properties[name] as Node]);
}

/** Tells the model in words of the keywords that it cannot be given as such. */
export function withNotes(node: Keywords, notes: JsonObject): Keywords {
  const parts = Object.entries(notes).map(([keyword, value]) => {
    return `${keyword}: ${keyword === "pattern" ? `/${value}/` : canonicalJson(value)}`;
  });
  if (parts.length === 0) return node;
  return { ...node, description: `${node.description ? `${node.description} ` : ""}(${parts.join(", ")})` };
}

/** The schema as the host wrote it, less what providers refuse even outside strict mode. */
export function renderLoose(schema: Schema): Rendering {
  const definitions = new Map<string, Node>();

  function render(source: Node): Node {
    if (typeof source === "boolean") return source && {};
    const node = mapChildren(source, render);
    if (node.$ref !== undefined) {
      if (!definitions.has(node.$ref)) definitions.set(node.$ref, true);
      node.$ref = DEFINITIONS + node.$ref;
    }
    if (source.additionalProperties === true) node.additionalProperties = true;
    if (node.properties !== undefined) node.properties = Object.fromEntries(orderedProperties(node));
    if ([node.type].flat().includes("array")) node.items ??= {};
    if (node.pattern === undefined || isPortable(node.pattern)) return node;
    const { pattern, ...rest } = node;
    return withNotes(rest, { pattern });
  }

  const root = render(inlineRoot(schema));
  for (const name of definitions.keys()) definitions.set(name, render(schema.definitions.get(name) as Node));
  return { root: root === false ? { not: {} } : (root as Keywords), definitions };
}

/** Providers want the type at the root, where generators often put only a `$ref`. */
export function inlineRoot({ root, definitions }: Schema): Node {
  let node = root;
  while (typeof node !== "boolean" && node.$ref !== undefined) {
    const { $ref, ...siblings } = node;
    const target = definitions.get($ref) as Node;
    if (typeof target === "boolean") return target && siblings;
    const [, rules] = splitAnnotations(siblings);
    if (Object.keys(rules).some((keyword) => keyword !== "type" || rules.type !== target.type)) break;
    node = { ...target, ...siblings };
  }
  return node;
}
