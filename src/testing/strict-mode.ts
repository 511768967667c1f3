import { type Fields, fields, isFields } from "./read-request.ts";

// These rules are kept apart from the runtime's own schema conversion on purpose: they are what it is tested against.
const MAX_OBJECT_DEPTH = 10;
const MAX_PROPERTIES = 5000;
const MAX_ENUM_VALUES = 1000;
const TYPES = new Set<unknown>(["string", "number", "integer", "boolean", "null", "object", "array"]);
const FORMATS = new Set<unknown>([
  "date-time",
  "time",
  "date",
  "duration",
  "email",
  "hostname",
  "ipv4",
  "ipv6",
  "uuid",
]);
const UNSUPPORTED_KEYWORDS = new Set([
  ...["oneOf", "allOf", "not", "if", "then", "else", "dependencies", "dependentRequired", "dependentSchemas"],
  ...["patternProperties", "propertyNames", "minProperties", "maxProperties", "unevaluatedProperties"],
  ...["uniqueItems", "contains", "minContains", "maxContains", "prefixItems", "additionalItems", "unevaluatedItems"],
]);

/** The first way in which a schema breaks the provider's strict mode, if there is one. */
export function strictModeFault(root: unknown): string | undefined {
  if (!isFields(root) || root.type !== "object" || root.anyOf) return "the root must have type 'object', without anyOf";
  const pending: [schema: unknown, at: string, depth: number][] = [[root, "#", 0]];
  let properties = 0;
  let enumValues = 0;
  for (const [schema, at, outerDepth] of pending) {
    if (!isFields(schema)) return `at ${at}, a schema must be an object`;
    const fault = ownFault(schema, root);
    if (fault) return `at ${at}, ${fault}`;
    const depth = outerDepth + (typesOf(schema).includes("object") ? 1 : 0);
    if (depth > MAX_OBJECT_DEPTH) return `at ${at}, objects nest deeper than ${MAX_OBJECT_DEPTH} levels`;
    if (Array.isArray(schema.enum)) enumValues += schema.enum.length;
    if (schema.items !== undefined) pending.push([schema.items, `${at}/items`, depth]);
    for (const keyword of ["properties", "anyOf", "$defs", "definitions"]) {
      const children = Object.entries(schema[keyword] ?? {});
      const childDepth = keyword === "properties" || keyword === "anyOf" ? depth : 0;
      if (keyword === "properties") properties += children.length;
      for (const [key, child] of children) pending.push([child, `${at}/${keyword}/${key}`, childDepth]);
    }
  }
  if (properties > MAX_PROPERTIES) return `it has more than ${MAX_PROPERTIES} properties`;
  if (enumValues > MAX_ENUM_VALUES) return `it has more than ${MAX_ENUM_VALUES} enum values`;
  return undefined;
}

function ownFault(schema: Fields, root: Fields): string | undefined {
  const keywords = Object.keys(schema);
  const unsupported = keywords.find((keyword) => UNSUPPORTED_KEYWORDS.has(keyword));
  if (unsupported) return `'${unsupported}' is not permitted`;
  if (schema.format !== undefined && !FORMATS.has(schema.format)) return `format '${schema.format}' is not supported`;
  if (schema.$ref !== undefined) {
    if (keywords.length > 1) return "'$ref' cannot have other keywords beside it";
    return resolves(String(schema.$ref), root) ? undefined : `'$ref' ${schema.$ref} is not defined in this schema`;
  }
  if (schema.type === undefined) return Array.isArray(schema.anyOf) ? undefined : "a schema must have a 'type'";
  const types = typesOf(schema);
  if (!types.every((type) => TYPES.has(type))) return `${JSON.stringify(schema.type)} is not a type`;
  if (types.includes("array") && schema.items === undefined) return "an array must have 'items'";
  return types.includes("object") ? objectFault(schema) : undefined;
}

function objectFault(schema: Fields): string | undefined {
  if (schema.additionalProperties !== false) return "'additionalProperties' must be false";
  const required = new Set<unknown>(Array.isArray(schema.required) ? schema.required : []);
  const optional = Object.keys(fields(schema.properties)).find((name) => !required.delete(name));
  if (optional !== undefined) return `'required' must list every property, and lacks '${optional}'`;
  return required.size > 0 ? `'required' lists '${[...required][0]}', which is not a property` : undefined;
}

function typesOf({ type }: Fields): unknown[] {
  return Array.isArray(type) ? type : [type];
}

function resolves(ref: string, root: Fields): boolean {
  if (ref === "#") return true;
  const [, keyword = "", name = ""] = /^#\/(\$defs|definitions)\/([^/]+)$/.exec(ref) ?? [];
  return Object.hasOwn(fields(root[keyword]), name.replaceAll("~1", "/").replaceAll("~0", "~"));
}
