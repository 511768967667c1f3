import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http2";
import { promisify } from "node:util";
import { fromBinary } from "@bufbuild/protobuf";
import { FileDescriptorProtoSchema } from "@bufbuild/protobuf/wkt";
import { Code, createClient } from "@connectrpc/connect";
import { connectNodeAdapter, createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Health } from "../../gen/ts/grpc/health/v1/health_pb.ts";
import { ServerReflection } from "../../gen/ts/grpc/reflection/v1/reflection_pb.ts";
import { AgentRuntimeService } from "../contract/messages.ts";
import { registerReflection } from "./reflection.ts";

const server = createServer(
  connectNodeAdapter({
    routes(router) {
      router.service(AgentRuntimeService, { run: ({ runId }) => ({ runId }) });
      registerReflection(router, [AgentRuntimeService.file, Health.file]);
    },
  }),
);
const run = async (program, ...args) => (await promisify(execFile)(program, args)).stdout;
const REQUEST = '{"run_id": "r1", "model_context": {"now": "2026-09-04T12:00:00Z", "decision_schema": {"a": 1}}}';
const METHOD = "oneturn.v1.AgentRuntimeService/Run";
let address: string;

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  address = `127.0.0.1:${(server.address() as any).port}`;
});
afterAll(() => void server.close());

test("grpcurl lists, describes and calls with no proto files", async () => {
  expect((await run("grpcurl", "-plaintext", address, "list")).trim().split("\n")).toEqual([
    "grpc.health.v1.Health",
    "grpc.reflection.v1.ServerReflection",
    "grpc.reflection.v1alpha.ServerReflection",
    "oneturn.v1.AgentRuntimeService",
  ]);
  expect(await run("grpcurl", "-plaintext", address, "describe")).toContain("rpc Check");
  expect(await run("grpcurl", "-plaintext", address, "describe", "oneturn.v1.Limits")).toContain(
    "optional uint32 max_turns",
  );
  expect(await run("grpcurl", "-plaintext", "-d", REQUEST, address, METHOD)).toContain('"r1"');
});

test.each(["grpc-v1", "grpc-v1alpha"])("buf curl calls through %s reflection", async (version) => {
  const flags = ["--protocol", "grpc", "--http2-prior-knowledge", "--reflect-protocol", version, "-d", REQUEST];
  const output = await run("node_modules/.bin/buf", "curl", ...flags, `http://${address}/${METHOD}`);
  expect(JSON.parse(output)).toEqual({ runId: "r1" });
});

test("a file comes first and with all its imports, and a miss does not end the stream", async () => {
  const sessionManager = new Http2SessionManager(`http://${address}`);
  const client = createClient(ServerReflection, createGrpcTransport({ baseUrl: `http://${address}`, sessionManager }));
  async function* questions(): any {
    yield { messageRequest: { case: "fileContainingSymbol", value: "oneturn.v1.Nothing" } };
    yield { messageRequest: { case: "fileByFilename", value: "oneturn/v1/approval.proto" } };
    yield { messageRequest: { case: "fileContainingSymbol", value: "oneturn.v1.Interruption.tool" } };
  }
  const answers: any[] = [];
  for await (const { messageResponse } of client.serverReflectionInfo(questions())) answers.push(messageResponse.value);
  sessionManager.abort();

  expect(answers[0].errorCode).toBe(Code.NotFound);
  expect(answers[1].fileDescriptorProto.map((bytes) => fromBinary(FileDescriptorProtoSchema, bytes).name)).toEqual([
    "oneturn/v1/approval.proto",
    "google/protobuf/struct.proto",
    "google/protobuf/timestamp.proto",
    "oneturn/v1/subject.proto",
  ]);
  expect(answers[2]).toEqual(answers[1]);
});
