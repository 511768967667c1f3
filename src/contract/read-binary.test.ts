import { create, toBinary } from "@bufbuild/protobuf";
import { WireType } from "@bufbuild/protobuf/wire";
import { expect, it } from "vitest";
import { AgentRunRequestSchema } from "./messages.ts";
import { readBinaryRequest } from "./read-binary.ts";

it("shares a descriptor between requests without keeping their bytes", () => {
  const request = create(AgentRunRequestSchema, { capabilitySnapshot: { capabilities: [{ id: "notes.read" }] } });
  request.capabilitySnapshot!.capabilities[0]!.$unknown = [
    { no: 999, wireType: WireType.Varint, data: Uint8Array.of(1) },
  ];
  const bytes = toBinary(AgentRunRequestSchema, request);
  const read = (from: Uint8Array) => readBinaryRequest(from).message.capabilitySnapshot!.capabilities[0]!;

  const descriptor = read(bytes);
  expect(read(bytes.slice())).toBe(descriptor);
  bytes.fill(0);
  expect([...descriptor.$unknown![0]!.data]).toEqual([1]);
});
