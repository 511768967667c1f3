// The same RPC and HTTP calls with no SDK, no checks and no traces.
import { Pool } from "undici";
import { RunStatus } from "../../gen/ts/oneturn/v1/result_pb.ts";
import {
  DECISION,
  INSTRUCTIONS,
  MODEL,
  OPENAI_BASE_URL,
  parameters,
  prompt,
  proposal,
  read,
  serve,
  toolName,
} from "./shared.ts";

type Item =
  | { type: "function_call"; name: string; call_id: string; arguments: string }
  | { type: "message"; content: { text: string }[] };

const { origin, pathname } = new URL(`${OPENAI_BASE_URL}/responses`);
const provider = new Pool(origin);
const headers = { "content-type": "application/json" };
const text = { format: { type: "json_schema", name: "decision", strict: true, schema: DECISION } };

serve(async (request) => {
  const capabilities = request.capabilitySnapshot?.capabilities ?? [];
  const tools = capabilities.map((capability) => ({
    type: "function",
    name: toolName(capability),
    description: capability.description,
    parameters: parameters(capability),
  }));
  const input: unknown[] = [{ role: "user", content: prompt(request) }];
  for (let modelCalls = 1; ; modelCalls++) {
    const body = JSON.stringify({ model: MODEL, instructions: INSTRUCTIONS, input, tools, text });
    const response = await provider.request({ method: "POST", path: pathname, headers, body });
    const [item] = ((await response.body.json()) as { output: [Item] }).output;
    if (item.type === "message") {
      const decision = JSON.parse(item.content[0].text);
      return { runId: request.runId, status: RunStatus.COMPLETED, proposal: proposal(decision), usage: { modelCalls } };
    }
    const capability = capabilities[tools.findIndex(({ name }) => name === item.name)];
    const output = JSON.stringify(await read(request, capability, JSON.parse(item.arguments).input));
    input.push(item, { type: "function_call_output", call_id: item.call_id, output });
  }
});
