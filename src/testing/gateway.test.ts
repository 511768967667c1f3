import { toJson } from "@bufbuild/protobuf";
import { Code, ConnectError, createClient } from "@connectrpc/connect";
import { createGrpcTransport } from "@connectrpc/connect-node";
import { expect, onTestFinished, test, vi } from "vitest";
import { CapabilityGatewayService, InvokeResponseSchema } from "../contract/messages.ts";
import { startScriptedGateway } from "./index.ts";

async function start(handler) {
  const gateway = await startScriptedGateway(handler);
  onTestFinished(gateway.close);
  return { ...gateway, client: createClient(CapabilityGatewayService, createGrpcTransport({ baseUrl: gateway.url })) };
}

test.each([
  { result: { found: [1] }, evidenceRef: "ev", relatedSubjects: [{ alias: "ana", subjectRef: { id: "c1" } }] },
  { result: null },
  { refusal: "" },
  {},
])("the reply %j arrives over gRPC, and its call is recorded", async (reply) => {
  const { client, calls, headers } = await start(() => reply);
  const request = { capabilityId: "contacts.get", input: { id: 1 } };
  const response = await client.invoke(request, { headers: { authorization: "Bearer t" } });
  expect(toJson(InvokeResponseSchema, response)).toEqual(reply);
  expect(calls).toMatchObject([request]);
  expect(headers.map((each) => each.get("authorization"))).toEqual(["Bearer t"]);
});

test("a handler's error keeps its code and its message", async () => {
  const down = await start(() => Promise.reject(new ConnectError("down", Code.Unavailable)));
  await expect(down.client.invoke({})).rejects.toMatchObject({ code: Code.Unavailable, rawMessage: "down" });
  const confused = await start(() => ({ result: 1, refusal: "no" }));
  await expect(confused.client.invoke({})).rejects.toThrow(/\[internal\].*both/);
});

test("closing ends a call that is still open, and later calls find nobody", async () => {
  const { client, calls, close } = await start(() => new Promise(() => {}));
  const failure = expect(client.invoke({})).rejects.toBeInstanceOf(ConnectError);
  await vi.waitUntil(() => calls[0], { interval: 2 });
  await Promise.all([close(), failure]);
  await expect(client.invoke({})).rejects.toMatchObject({ code: Code.Unavailable });
});
