import { createContextKey, createContextValues, type HandlerContext } from "@connectrpc/connect";
import type { UniversalHandler, UniversalServerRequest } from "@connectrpc/connect/protocol";
import { Failure } from "../contract/errors.ts";
import type { AgentRunRequest } from "../contract/messages.ts";
import { readBinaryRequest } from "../contract/read-binary.ts";
import { type Reading, readRequest } from "../contract/read-json.ts";
import type { Slot } from "../runtime/capacity.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { ENVELOPE_BYTES, parseJsonBody, readBody } from "./body.ts";

/** An admitted request, with its faults against the contract. */
export interface Intake extends Reading<AgentRunRequest> {
  readonly slot: Slot;
}

const INTAKE = createContextKey<Intake | undefined>(undefined);
const ENCODING_HEADERS = ["content-encoding", "grpc-encoding", "connect-content-encoding"];

const EMPTY = {
  binary: { bare: Buffer.alloc(0), enveloped: Buffer.alloc(ENVELOPE_BYTES) },
  json: { bare: Buffer.from("{}"), enveloped: Buffer.from("\0\0\0\0\x02{}") },
};

/**
 * Admits a call, then decodes its AgentRunRequest in Connect's place, and hands Connect an empty one. Connect's own decoder
 * stops at the first fault, gives no typed detail, and reports a request that is too large as an overload.
 */
export function withIntake(handler: UniversalHandler, runtime: Runtime): UniversalHandler {
  const intake = (request: UniversalServerRequest): ReturnType<UniversalHandler> => {
    const { header } = request;
    const type = header.get("content-type")?.toLowerCase() ?? "";
    const isJson = type.includes("json");
    const isEnveloped = /^application\/(grpc|connect\+)/.test(type);
    const encoding = ENCODING_HEADERS.map((name) => header.get(name)).find(Boolean);
    const declaredBytes = Number(header.get("content-length"));
    header.delete("content-encoding");
    header.delete("content-length");
    const { contextValues = createContextValues() } = request;

    async function* body(): AsyncIterable<Uint8Array> {
      let slot: Slot | undefined;
      try {
        slot = runtime.admit();
        request.signal.addEventListener("abort", slot.release);
        const message = await readBody(
          request.body as AsyncIterable<Uint8Array>,
          { declaredBytes, isEnveloped, encoding },
          slot,
        );
        contextValues.set(INTAKE, {
          ...(isJson ? readRequest(parseJsonBody(message)) : readBinaryRequest(message)),
          slot,
        });
      } catch (error) {
        slot?.release();
        if (!(error instanceof Failure)) throw error;
        throw runtime.refuse(error).toConnectError();
      }
      yield EMPTY[isJson ? "json" : "binary"][isEnveloped ? "enveloped" : "bare"];
    }
    return handler({ ...request, body: body(), contextValues });
  };
  return Object.assign(intake, handler);
}

export function intakeOf(context: HandlerContext): Intake {
  return context.values.get(INTAKE) as Intake;
}
