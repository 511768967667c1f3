import { readdirSync, readFileSync } from "node:fs";
import { ScalarType } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { MAX_CAPABILITIES } from "./bounds.ts";
import {
  AgentRunRequestSchema,
  AgentRunResultSchema,
  CapabilityDescriptorSchema,
  GoalEventSchema,
} from "./messages.ts";
import { API_VERSION } from "./validate.ts";

const FOLDER = new URL("../../schemas/", import.meta.url);
const ROOTS = {
  "agent-run-request.schema.json": AgentRunRequestSchema,
  "agent-run-result.schema.json": AgentRunResultSchema,
  "capability-descriptor.schema.json": CapabilityDescriptorSchema,
  "goal-event.schema.json": GoalEventSchema,
};
const JSON_TYPES = {
  [ScalarType.BOOL]: "boolean",
  [ScalarType.BYTES]: "string",
  [ScalarType.STRING]: "string",
  [ScalarType.UINT32]: "integer",
  [ScalarType.UINT64]: "integer,string",
  "google.protobuf.Struct": "object",
  "google.protobuf.Timestamp": "string",
  "google.protobuf.Value": "any",
};

function loadSchemas(): any {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".json"));
  return Object.fromEntries(files.map((file) => [file, JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"))]));
}

function disagreements(schemas, rootFile) {
  const found: string[] = [];
  const seen = new Set();

  function resolve(node, file) {
    if (node.$ref === undefined) return [node, file];
    const [name, pointer = ""] = node.$ref.split("#");
    const target = pointer
      .split("/")
      .slice(1)
      .reduce((parent, key) => parent[key], schemas[name || file]);
    return resolve(target, name || file);
  }

  function compareType(name, node, expected) {
    const stated = node.type ?? (node.const === undefined ? "any" : typeof node.const);
    const actual = [stated]
      .flat()
      .filter((type) => type !== "null")
      .sort()
      .join();
    if (actual !== expected) found.push(`${name} is ${expected} in proto and ${actual} in the schema`);
  }

  function compareNames(owner, inProto, inSchema, optional = "") {
    for (const name of inProto) {
      if (!inSchema.includes(name) && name !== optional) found.push(`${owner}.${name} is only in proto`);
    }
    for (const name of inSchema) if (!inProto.includes(name)) found.push(`${owner}.${name} is only in the schema`);
  }

  function compareMessage(desc, node, file) {
    if (seen.has(node)) return;
    seen.add(node);
    compareType(desc.name, node, "object");
    if (node.additionalProperties !== false) found.push(`${desc.name} takes unknown fields in the schema`);
    const properties = node.properties ?? {};
    const names = desc.fields.map(({ name }) => name);
    compareNames(desc.name, names, [...new Set([...Object.keys(properties), ...(node.required ?? [])])]);
    const choices = (node.allOf ?? []).map(({ oneOf }) => oneOf?.flatMap(({ required }) => required).join());
    for (const oneof of desc.oneofs) {
      const members = oneof.fields.map(({ name }) => name).join();
      if (!choices.includes(members)) found.push(`${desc.name}.${oneof.name} is a oneof only in proto`);
    }
    for (const field of desc.fields) {
      if (properties[field.name] !== undefined) compareField(field, properties[field.name], file);
    }
  }

  function compareField(field, property, propertyFile) {
    const name = `${field.parent.name}.${field.name}`;
    let [node, file] = resolve(property, propertyFile);
    if (field.fieldKind === "list") {
      compareType(name, node, "array");
      [node, file] = resolve(node.items ?? {}, file);
    }
    if (field.enum !== undefined) {
      const names = field.enum.values.map((value) => value.name);
      // A schema makes an enum required by leaving its zero value out.
      compareNames(field.enum.name, names, node.enum ?? [], names[0]);
    } else if (field.message === undefined || field.message.typeName in JSON_TYPES) {
      compareType(name, node, JSON_TYPES[field.scalar ?? field.message.typeName]);
    } else compareMessage(field.message, node, file);
  }

  compareMessage(ROOTS[rootFile], schemas[rootFile], rootFile);
  return found;
}

test.each(Object.keys(ROOTS))("%s agrees with proto on every field, type, oneof and enum value", (file) => {
  expect(disagreements(loadSchemas(), file)).toEqual([]);
});

test("each kind of disagreement is found", () => {
  const schemas = loadSchemas();
  const { properties, $defs } = schemas["agent-run-request.schema.json"];
  delete properties.actor.properties.role_version;
  properties.goal.properties.owner = { type: "string" };
  properties.trigger.additionalProperties = true;
  $defs.model_context.properties.active_waits = { type: "array", items: { type: "integer" } };
  schemas["common.schema.json"].$defs.effect_class.enum.pop();
  delete $defs.attachment.allOf;
  expect(disagreements(schemas, "agent-run-request.schema.json")).toEqual([
    "Actor.role_version is only in proto",
    "Goal.owner is only in the schema",
    "Trigger takes unknown fields in the schema",
    "ModelContext.active_waits is string in proto and integer in the schema",
    "EffectClass.EFFECT_CLASS_HANDOFF is only in proto",
    "Attachment.source is a oneof only in proto",
  ]);
});

test("the runtime's constants are those of the schemas", () => {
  const schemas = loadSchemas();
  const snapshot = schemas["agent-run-request.schema.json"].properties.capability_snapshot;
  expect(snapshot.properties.capabilities.maxItems).toBe(MAX_CAPABILITIES);
  expect(schemas["common.schema.json"].$defs.api_version.const).toBe(API_VERSION);
});
