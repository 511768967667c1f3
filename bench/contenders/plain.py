"""The sidecar of an afternoon, in Python: the SDK with its defaults, an Agent per request and cached validators."""

import asyncio
import json
import os
import re
from datetime import datetime

import grpc
from agents import Agent, AgentOutputSchemaBase, FunctionTool, Runner, set_trace_processors
from agents.tracing.processors import BackendSpanExporter, BatchTraceProcessor
from google.protobuf.json_format import MessageToDict
from jsonschema import Draft202012Validator
from oneturn.v1 import capability_pb2, describe_pb2, gateway_pb2, gateway_pb2_grpc, result_pb2, runtime_pb2_grpc

exporter = BackendSpanExporter(endpoint=os.environ["OPENAI_BASE_URL"] + "/traces/ingest")
set_trace_processors([BatchTraceProcessor(exporter)])

with open("decision.schema.json") as file:
    DECISION = json.load(file)
validators = {}


def check(key, schema, value):
    if key not in validators:
        validators[key] = Draft202012Validator(schema())
    validators[key].validate(value)


class Decision(AgentOutputSchemaBase):
    def is_plain_text(self):
        return False

    def is_strict_json_schema(self):
        return True

    def name(self):
        return "decision"

    def json_schema(self):
        return DECISION

    def validate_json(self, json_str):
        value = json.loads(json_str)
        check("decision", self.json_schema, value)
        return value


class Runtime(runtime_pb2_grpc.AgentRuntimeServiceServicer):
    def __init__(self):
        channel = grpc.aio.insecure_channel(os.environ["ONETURN_GATEWAY"].removeprefix("http://"))
        self.gateway = gateway_pb2_grpc.CapabilityGatewayServiceStub(channel)

    def tool(self, request, capability, actions):
        schema = MessageToDict(capability.input_schema)
        key = (capability.capability_id, capability.version)

        async def invoke(_context, arguments):
            value = json.loads(arguments)["input"]
            check(("input", key), lambda: schema, value)
            if capability.effect_class != capability_pb2.EFFECT_CLASS_READ:
                actions.append({"capability_id": capability.capability_id, "input": value})
                return f"staged as a{len(actions)}"
            read = gateway_pb2.InvokeRequest(
                run_id=request.run_id,
                workspace_id=request.workspace_id,
                actor=request.actor,
                subject_run=request.subject_run,
                capability_id=capability.capability_id,
                capability_version=capability.version,
                input=value,
                target=request.subject_run.subject_ref,
            )
            answer = await self.gateway.Invoke(read, timeout=10)
            result = MessageToDict(answer.result)
            check(("result", key), lambda: MessageToDict(capability.result_schema), result)
            return json.dumps({"result": result, "evidence_ref": answer.evidence_ref})

        parameters = {
            "type": "object",
            "properties": {"target": {"type": ["string", "null"]}, "input": schema},
            "required": ["target", "input"],
            "additionalProperties": False,
        }
        name = re.sub(r"\W", "_", capability.capability_id)
        return FunctionTool(name, capability.description, parameters, invoke)

    async def Run(self, request, _context):
        actions = []
        agent = Agent(
            name="renewals",
            model=os.environ["MODEL"],
            instructions=os.environ["INSTRUCTIONS"],
            tools=[self.tool(request, each, actions) for each in request.capability_snapshot.capabilities],
            output_type=Decision(),
        )
        run = await Runner.run(agent, json.dumps(MessageToDict(request.model_context)), max_turns=20)
        decision, usage = run.final_output, run.context_wrapper.usage
        return result_pb2.AgentRunResult(
            run_id=request.run_id,
            status=result_pb2.RUN_STATUS_COMPLETED,
            proposal={
                "next_step": "NEXT_STEP_" + decision["next_step"].upper(),
                "summary": decision["summary"],
                "evidence_refs": decision["evidence_refs"],
                "actions": actions,
                "waits": [
                    {"event_types": wait["event_types"], "deadline": datetime.fromisoformat(wait["deadline"])}
                    for wait in decision["waits"]
                ],
            },
            usage={
                "model_calls": usage.requests,
                "input_tokens": usage.input_tokens,
                "output_tokens": usage.output_tokens,
            },
        )

    async def Describe(self, _request, _context):
        return describe_pb2.DescribeResponse()


async def main():
    server = grpc.aio.server()
    runtime_pb2_grpc.add_AgentRuntimeServiceServicer_to_server(Runtime(), server)
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    print(json.dumps({"msg": "ready", "listen": f"127.0.0.1:{port}"}), flush=True)
    await server.wait_for_termination()


asyncio.run(main())
