import { fromBinary, fromJson, toBinary, toJson } from "@bufbuild/protobuf";
import { BinaryReader } from "@bufbuild/protobuf/wire";
import { AnySchema, anyUnpack } from "@bufbuild/protobuf/wkt";
import { type Code, ConnectError, createClient } from "@connectrpc/connect";
import { codeFromString } from "@connectrpc/connect/protocol-connect";
import { createConnectTransport, createGrpcTransport, createGrpcWebTransport } from "@connectrpc/connect-node";
import { credentials, Client as GrpcClient } from "@grpc/grpc-js";
import {
  AgentRunRequestSchema,
  AgentRunResultSchema,
  AgentRuntimeService,
  RunErrorSchema,
} from "../src/contract/messages.ts";
import { callGo, exec, outputOf } from "./programs.ts";

/** A result, or an RPC error's code and RunError detail, in snake_case JSON. */
export type Reply = { result?: any; code?: Code; detail?: any };

export interface Client {
  name: string;
  /** It sends the request's JSON as written, without passing it through generated types. */
  sendsRawJson?: boolean;
  reachesUnixSockets?: boolean;
  /** `target` is `host:port` or `unix:/path`. */
  run(target: string, request: any): Promise<Reply>;
}

const RUN = "oneturn.v1.AgentRuntimeService/Run";
const snakeCase = (schema, message) => message && toJson(schema, message, { useProtoFieldName: true });
const completed = (result): Reply => ({ result: snakeCase(AgentRunResultSchema, result) });
const refused = (code, runError): Reply => ({ code, detail: snakeCase(RunErrorSchema, runError) });

function refusedInConnectJson({ code, details = [] }): Reply {
  const detail = details.find(({ type }) => type === RunErrorSchema.typeName);
  return refused(codeFromString(code), detail && fromBinary(RunErrorSchema, Buffer.from(detail.value, "base64")));
}

const TRANSPORTS = { connect: createConnectTransport, grpc: createGrpcTransport, "grpc-web": createGrpcWebTransport };

const connectEs = (protocol, encoding): Client => ({
  name: `connect-es ${protocol}/${encoding}`,
  async run(target, request) {
    const transport = TRANSPORTS[protocol]({
      baseUrl: `http://${target}`,
      httpVersion: protocol === "grpc-web" ? "1.1" : "2",
      useBinaryFormat: encoding === "binary",
      idleConnectionTimeoutMs: 1,
    });
    const message = fromJson(AgentRunRequestSchema, request);
    return createClient(AgentRuntimeService, transport)
      .run(message)
      .then(completed, (error) => refused(error.code, ConnectError.from(error).findDetails(RunErrorSchema)[0]));
  },
});

/** grpc-js leaves google.rpc.Status encoded. Its field 3 holds the details. */
function runErrorOf(status: Uint8Array = new Uint8Array()) {
  for (const reader = new BinaryReader(status); reader.pos < reader.len; ) {
    const [field, wireType] = reader.tag();
    if (field === 3) return anyUnpack(fromBinary(AnySchema, reader.bytes()), RunErrorSchema);
    reader.skip(wireType);
  }
}

const grpcJs: Client = {
  name: "@grpc/grpc-js",
  reachesUnixSockets: true,
  run: (target, request) =>
    new Promise((resolve) => {
      const client = new GrpcClient(target, credentials.createInsecure());
      client.makeUnaryRequest(
        `/${RUN}`,
        (message) => Buffer.from(toBinary(AgentRunRequestSchema, message)),
        (bytes) => fromBinary(AgentRunResultSchema, bytes),
        fromJson(AgentRunRequestSchema, request),
        (error, result) => {
          client.close();
          const status = error?.metadata.get("grpc-status-details-bin")[0] as Buffer | undefined;
          resolve(error ? refused(error.code, runErrorOf(status)) : completed(result));
        },
      );
    }),
};

const go = (name, client): Client => ({
  name,
  reachesUnixSockets: true,
  run: (target, request) => callGo(["run", client, target], request),
});

const bufCurl: Client = {
  name: "buf curl",
  async run(target, request) {
    const args = ["curl", "--schema", "proto", "--data", "@-", `http://${target}/${RUN}`];
    const { ok, stdout, stderr } = await exec("node_modules/.bin/buf", args, JSON.stringify(request));
    return ok
      ? completed(fromJson(AgentRunResultSchema, JSON.parse(stdout)))
      : refusedInConnectJson(JSON.parse(stderr));
  },
};

/** It is given no proto files, so it can decode the result and the detail only through reflection. */
const grpcurl: Client = {
  name: "grpcurl",
  reachesUnixSockets: true,
  async run(target, request) {
    const args = ["-plaintext", "-format-error", "-d", "@", target, RUN];
    const { ok, stdout, stderr } = await exec("grpcurl", args, JSON.stringify(request));
    if (ok) return completed(fromJson(AgentRunResultSchema, JSON.parse(stdout)));
    const { code, details } = JSON.parse(stderr);
    const { "@type": _, ...detail } = details[0];
    return refused(code, fromJson(RunErrorSchema, detail));
  },
};

/** Its result is the server's own JSON, untouched. */
const curl = (httpVersion): Client => ({
  name: `curl ${httpVersion}`,
  sendsRawJson: true,
  reachesUnixSockets: true,
  async run(target, request) {
    const destination = target.startsWith("unix:")
      ? ["--unix-socket", target.slice("unix:".length), `http://localhost/${RUN}`]
      : [`http://${target}/${RUN}`];
    const args = ["-sS", "--noproxy", "*", httpVersion, "-H", "Content-Type: application/json", "--data-binary", "@-"];
    const body = JSON.parse(await outputOf("curl", [...args, ...destination], JSON.stringify(request)));
    return "code" in body ? refusedInConnectJson(body) : { result: body };
  },
});

export const clients: Client[] = [
  ...Object.keys(TRANSPORTS).flatMap((protocol) =>
    ["binary", "json"].flatMap((encoding) => [
      connectEs(protocol, encoding),
      go(`connect-go ${protocol}/${encoding}`, `${protocol}/${encoding}`),
    ]),
  ),
  grpcJs,
  go("grpc-go", "grpc-go"),
  bufCurl,
  grpcurl,
  curl("--http1.1"),
  curl("--http2-prior-knowledge"),
];
