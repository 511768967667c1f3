import type { AgentFile, ModelBlock } from "../../gen/schemas/agent.ts";
import type { ModelConfig } from "./agent.ts";
import type { Loading } from "./loading.ts";
import { borrowedKeyFaults, resolveModel, resolveOtherModel } from "./model.ts";

/** The agent's own model with its fallback, and the way to the others that the file names. */
export interface Models {
  readonly model: ModelConfig;
  otherModel(given: ModelBlock | string, path: string): ModelConfig | undefined;
}

/** Stands in for a model block that has faults, so that the rest of the file is still checked. It is never served. */
const FAULTY: ModelConfig = {
  provider: "openai",
  name: "",
  api: "responses",
  endpoint: "",
  headers: {},
  path: "model",
};

export function resolveModels({ model: block, openai: loop }: AgentFile, { env, faults }: Loading): Models {
  const context = { effort: loop?.effort, env, faults };
  const own = block ? resolveModel(block, { ...context, path: "model" }) : undefined;
  const otherModel: Models["otherModel"] = (given, path) => {
    const other = block ? resolveOtherModel(given, block, { ...context, path }) : undefined;
    if (own && other) faults.push(...borrowedKeyFaults(given, other, own));
    return other;
  };
  const fallback = loop?.fallback_model ? otherModel(loop.fallback_model, "openai.fallback_model") : undefined;
  return { model: own && fallback ? { ...own, fallback } : (own ?? FAULTY), otherModel };
}
