import type { ModelRequest } from "@openai/agents-core";
import type { ModelConfig } from "../config/agent.ts";
import { hasTools, type ModelCall } from "./call.ts";

/** A server that copies OpenAI's API, and may differ from it. */
export function isCompatible({ provider }: ModelConfig): boolean {
  return provider === "openai_compatible" || provider === "ollama";
}

/**
 * llama.cpp holds a reply to its schema with a grammar, which the model never sees and which rules out tool calls.
 * So the instructions carry the schema, and the server enforces it only where no tool may be called, as in a repair.
 */
export function askForOutput(call: ModelCall): Pick<ModelRequest, "systemInstructions" | "outputType"> {
  const { systemInstructions, outputType } = call.request;
  if (outputType === "text" || !isCompatible(call.model)) return { systemInstructions, outputType };
  const schema = JSON.stringify(outputType.schema);
  return {
    systemInstructions: `Your final answer is one JSON value of this schema, with no text around it:\n${schema}\n\n${systemInstructions ?? ""}`,
    outputType: hasTools(call) && !call.answerOnly ? "text" : outputType,
  };
}
