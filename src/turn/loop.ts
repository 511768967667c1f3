import type { JsonObject } from "@bufbuild/protobuf";
import { Agent, type AgentInputItem, type AgentOutputItem, type Model, Runner, Usage, user } from "@openai/agents-core";
import { createScope } from "../core/scope.ts";
import type { Turn } from "../core/turn.ts";
import type { ModelStep } from "../models/call.ts";
import { answerText, isOnlyCommentary } from "../models/history.ts";
import { observeStrayCalls, toSdkTool } from "../tools/sdk-tools.ts";
import type { Plan } from "./plan.ts";

/** The SDK's agent loop over one plan. */
export interface Loop {
  /** Runs until the model answers, and returns its text. */
  run(): Promise<string>;
  /** Tells the model something about its answer, and gives it one call, without tools, to answer again. */
  askAgain(note: string): Promise<string>;
  /** What the model and its tools have said, without an answer that had to be repaired. */
  transcript(): AgentInputItem[];
}

export function createLoop(turn: Turn, plan: Plan, callModel: ModelStep): Loop {
  const { name } = plan.agent;
  const scope = createScope(name, turn.trace.root, "");
  const meter = {};
  // JSON is not shown before it is checked, since a repair may replace it.
  const streams = turn.isWatched && plan.output.type === "text";
  const { type } = plan.output;
  const outputType =
    type === "text" ? type : ({ ...type, schema: turn.screen.passSchema(type.schema as JsonObject) } as typeof type);
  let answerOnly = false;
  let accepted: AgentInputItem[] | undefined;
  let lastOutput: AgentOutputItem[] = [];
  let history = (): AgentInputItem[] => [];

  // The context and output type are added here, below the Runner, which would otherwise copy and parse them.
  const model: Model = {
    async getResponse(request) {
      const input = [...plan.input, ...(request.input as AgentInputItem[])];
      const { output } = await callModel({
        turn,
        scope,
        model: plan.agent.model,
        request: { ...request, input, outputType },
        answerOnly,
        meter,
        streams,
      });
      observeStrayCalls(turn, scope, plan.tools, output);
      lastOutput = output;
      return { output, usage: new Usage() };
    },
    getStreamedResponse() {
      throw new Error("the Runner is never streamed");
    },
  };
  const tools = plan.tools.map((tool) => toSdkTool(turn, scope, tool));
  const agent = new Agent({ name, instructions: plan.instructions, tools, model, modelSettings: {} });
  // The turn traces its own steps, once, for every destination.
  const runner = new Runner({ tracingDisabled: true, toolNotFoundBehavior: "return_error_to_model" });

  async function run(input: AgentInputItem[]): Promise<string> {
    // The budget counts model calls, across every run of the turn.
    const result = await runner.run(agent, input, { signal: turn.signal, maxTurns: null });
    history = () => result.history;
    return isOnlyCommentary(lastOutput) && !answerOnly ? run(history()) : answerText(lastOutput);
  }

  return {
    run: () => run([]),
    askAgain(note) {
      answerOnly = true;
      const rejected = history();
      accepted = rejected.slice(0, rejected.length - lastOutput.length);
      return run([...rejected, user(note)]);
    },
    transcript: () => (accepted ? [...accepted, ...lastOutput] : history()),
  };
}
