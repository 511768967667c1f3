import { dirname, resolve } from "node:path";
import type { JsonObject } from "@bufbuild/protobuf";
import type { AgentFile } from "../../gen/schemas/agent.ts";
import { validate } from "../../gen/validators/agent.js";
import { canonicalJson, sha256Hex } from "../contract/canonical.ts";
import { type Fault, under } from "../contract/fault.ts";
import { isJsonObject } from "../contract/json.ts";
import { toFaults } from "../contract/schema-faults.ts";
import { compilePattern } from "../redaction/custom-pattern.ts";
import type { CompiledPattern } from "../redaction/secrets.ts";
import { type HostSchema, loadHostSchema } from "../schema/host-schema.ts";
import { type AgentConfig, type Environment, type ModelConfig, modelsOf } from "./agent.ts";
import { FileError, readDocument, readText } from "./document.ts";
import { borrowedKeyFaults, modelIdentity, resolveModel, resolveOtherModel } from "./model.ts";
import { resolveObservability } from "./observability.ts";
import { unpricedMessage } from "./price.ts";
import { unsupportedFaults } from "./unsupported.ts";
import { fillVariables } from "./variables.ts";

const DEFAULT_MAX_RETRIES = 2;
const DEFAULT_APPROVAL_TTL_S = 7 * 24 * 3600;

/** Loads an agent file, or throws a FileError with all of its faults. It reads files and has no other effect. */
export function loadAgent(path: string, env: Environment): AgentConfig {
  const document = readDocument(path);
  const faults: Fault[] = [];
  const file = checkShape(document.value, env, faults);
  const agent = isJsonObject(file) ? resolveAgent(file as unknown as AgentFile, dirname(path), env, faults) : undefined;
  if (agent && faults.length === 0) return agent;
  // The first fault found at a path is its cause; later ones follow from it.
  const causes = faults.filter((fault, index) => faults.findIndex(({ path }) => path === fault.path) === index);
  throw new FileError(document, causes);
}

function checkShape(parsed: unknown, env: Environment, faults: Fault[]): unknown {
  const schemaFaults = (value: unknown): Fault[] => (validate(value) ? [] : toFaults(validate.errors ?? [], value));
  // Text, a variable's included, is taken as written unless the schema refuses it so.
  const refusedAsText = schemaFaults(fillVariables(parsed, env).value).map(({ path }) => path);
  const filled = fillVariables(parsed, env, new Set(refusedAsText));
  faults.push(...unsupportedFaults(filled.value), ...filled.faults, ...schemaFaults(filled.value));
  return filled.value;
}

/** Runs on files that failed the schema too, to report their other faults in the same pass. */
function resolveAgent(file: AgentFile, folder: string, env: Environment, faults: Fault[]): AgentConfig | undefined {
  const loop = file.openai ?? {};
  const model = resolveOwnModel(file, env, faults);
  const budgetUsd = loop.max_budget_usd;
  const unpriced =
    model &&
    budgetUsd !== undefined &&
    faults.every(({ path }) => !/\.(name|price)/.test(path)) &&
    unpricedMessage(modelsOf({ model }));
  if (unpriced) faults.push({ path: "openai.max_budget_usd", message: unpriced });
  const instructions = resolveInstructions(file, folder, faults);
  const responseFormat = resolveResponseFormat(file, folder, faults);
  const observability = resolveObservability(file.observability, env, faults);
  const redactionPatterns = resolvePatterns(loop.redaction_patterns, faults);
  if (!model || faults.length > 0) return undefined;

  const limits = {
    maxTurns: loop.max_turns,
    toolCalls: loop.max_tool_calls,
    wallClockMs: loop.max_wall_clock_ms,
    outputTokens: loop.max_output_tokens,
    costMicrounits: budgetUsd === undefined ? undefined : Math.round(budgetUsd * 1e6),
  };
  const name = file.name.normalize();
  const identity = {
    name,
    instructions,
    limits,
    model: modelIdentity(model),
    format: responseFormat?.hash,
    redaction: [loop.redaction_patterns, loop.disable_default_hooks],
  };
  return {
    name,
    version: sha256Hex(canonicalJson(JSON.parse(JSON.stringify(identity)))).slice(0, 16),
    description: file.description ?? "",
    instructions,
    model,
    responseFormat,
    limits,
    approvalTtlMs: (loop.approval_ttl_seconds ?? DEFAULT_APPROVAL_TTL_S) * 1000,
    maxRetries: loop.max_retries ?? DEFAULT_MAX_RETRIES,
    maxConcurrentTurns: loop.max_concurrent_sessions,
    turnMemoryMib: loop.session_memory_estimate_mib,
    observability,
    redactsForModel: !loop.disable_default_hooks,
    redactionPatterns,
    warnings: warningsOf(file),
  };
}

function warningsOf({ claude, openai: loop }: AgentFile): string[] {
  return [
    claude && "the claude block, setting_sources included, has no effect in oneturn",
    loop?.disable_default_hooks &&
      "SECRETS WILL REACH THE MODEL: openai.disable_default_hooks turns off their redaction in context and tool output",
  ].filter((warning) => typeof warning === "string");
}

function resolvePatterns(
  given: NonNullable<AgentFile["openai"]>["redaction_patterns"],
  faults: Fault[],
): CompiledPattern[] {
  return (Array.isArray(given) ? given : []).flatMap((entry, index) => {
    try {
      return typeof entry === "string" ? compilePattern("custom", entry) : compilePattern(entry.name, entry.pattern);
    } catch (error) {
      faults.push({ path: `openai.redaction_patterns[${index}]`, message: (error as Error).message });
      return [];
    }
  });
}

function resolveOwnModel(
  { model: block, openai: loop }: AgentFile,
  env: Environment,
  faults: Fault[],
): ModelConfig | undefined {
  if (!block) return undefined;
  const context = { effort: loop?.effort, env, faults };
  const model = resolveModel(block, { ...context, path: "model" });
  const given = loop?.fallback_model;
  const fallback = given ? resolveOtherModel(given, block, { ...context, path: "openai.fallback_model" }) : undefined;
  if (!model || !given || !fallback) return model;
  faults.push(...borrowedKeyFaults(given, fallback, model));
  return { ...model, fallback };
}

function resolveInstructions({ instructions }: AgentFile, folder: string, faults: Fault[]): string {
  if (!isJsonObject(instructions)) return "";
  const { inline, file } = instructions;
  if ((inline === undefined) === (file === undefined)) {
    faults.push({ path: "instructions", message: "needs exactly one of inline and file" });
  }
  const text = typeof file === "string" ? readBeside(readText, folder, file, "instructions.file", faults) : inline;
  if (typeof text !== "string") return "";
  if (text.trim() === "") faults.push({ path: `instructions.${file ? "file" : "inline"}`, message: "holds no text" });
  return text.trim().normalize();
}

function resolveResponseFormat(file: AgentFile, folder: string, faults: Fault[]): HostSchema | undefined {
  const path = "response_format";
  const given = file.response_format;
  const json = typeof given === "string" ? readBeside(readDocument, folder, given, path, faults)?.value : given;
  if (json === undefined) return undefined;
  if (!isJsonObject(json)) {
    faults.push({ path, message: "must be a JSON Schema object, or the path of a file that holds one" });
    return undefined;
  }
  const loaded = loadHostSchema(json as JsonObject);
  faults.push(...under(path, loaded.faults ?? []));
  return loaded.schema;
}

function readBeside<T>(
  read: (path: string) => T,
  folder: string,
  name: string,
  path: string,
  faults: Fault[],
): T | undefined {
  try {
    return read(resolve(folder, name));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    faults.push({ path, message: error.message });
    return undefined;
  }
}
