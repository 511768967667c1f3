import { create, fromBinary } from "@bufbuild/protobuf";
import { DECODE_OPTIONS, TOO_DEEP } from "./bounds.ts";
import { type AgentRunRequest, AgentRunRequestSchema } from "./messages.ts";
import type { Reading } from "./read-json.ts";
import { requestFaults } from "./validate.ts";

/** Reads a binary request and checks it. Bytes that cannot be decoded are the caller's fault, like any other. */
export function readBinaryRequest(bytes: Uint8Array): Reading<AgentRunRequest> {
  let message: AgentRunRequest;
  try {
    message = fromBinary(AgentRunRequestSchema, bytes, DECODE_OPTIONS);
  } catch (error) {
    // protobuf-es has no error type for its recursion limit.
    const cause = (error as Error).message;
    const fault = cause.includes("recursion depth") ? TOO_DEEP : `is not a binary AgentRunRequest: ${cause}`;
    return { message: create(AgentRunRequestSchema), faults: [{ path: "", message: fault }] };
  }
  return { message, faults: requestFaults(message) };
}
