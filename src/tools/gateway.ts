import { setTimeout as sleep } from "node:timers/promises";
import type { MessageInitShape } from "@bufbuild/protobuf";
import { Code, ConnectError, createClient } from "@connectrpc/connect";
import { createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { DECODE_OPTIONS, MAX_REQUEST_BYTES } from "../contract/bounds.ts";
import { Failure } from "../contract/errors.ts";
import {
  type CapabilityDescriptor,
  CapabilityGatewayService,
  type InvokeRequestSchema,
  type InvokeResponse,
} from "../contract/messages.ts";
import type { ToolCall } from "./tool.ts";

export interface GatewayOptions {
  readonly url: string;
  readonly token?: string;
}

/** The host's CapabilityGatewayService. */
export interface Gateway {
  /** The host's answer, or the name of the code that it declined with. Throws a Failure where it cannot serve. */
  invoke(
    call: ToolCall,
    capability: CapabilityDescriptor,
    request: MessageInitShape<typeof InvokeRequestSchema>,
  ): Promise<InvokeResponse | string>;
  close(): void;
}

const DEFAULT_TIMEOUT_MS = 10_000;
const RETRY_DELAY_MS = 100;

/** Codes that speak of this one read. Their messages may hold ids, so the model gets these words in their place. */
const DECLINED = new Map([
  [Code.InvalidArgument, "the host did not accept these arguments"],
  [Code.OutOfRange, "the host did not accept these arguments"],
  [Code.NotFound, "not found"],
  [Code.PermissionDenied, "permission denied"],
  [Code.FailedPrecondition, "the host cannot serve this read in its present state"],
]);

export function createGateway({ url, token }: GatewayOptions): Gateway {
  // Pings find a connection that died without closing, which would otherwise swallow every later read.
  const sessionManager = new Http2SessionManager(url, { pingIntervalMs: 300_000, idleConnectionTimeoutMs: 60_000 });
  const transport = createGrpcTransport({
    baseUrl: url,
    sessionManager,
    readMaxBytes: MAX_REQUEST_BYTES,
    binaryOptions: DECODE_OPTIONS,
  });
  const client = createClient(CapabilityGatewayService, transport);
  const authorization = token ? { authorization: `Bearer ${token}` } : undefined;

  return {
    async invoke({ turn: { signal }, span }, capability, request) {
      const headers = { ...span.headers, ...authorization };
      const timeoutMs = Math.min(capability.timeoutMs || DEFAULT_TIMEOUT_MS, 2 ** 31 - 1);
      for (let retriesLeft = capability.retryClass.toLowerCase() === "never" ? 0 : 1; ; retriesLeft--) {
        try {
          return await client.invoke(request, { signal, timeoutMs, headers });
        } catch (error) {
          signal.throwIfAborted();
          const { code, rawMessage } = ConnectError.from(error);
          const declined = DECLINED.get(code);
          if (declined) return declined;
          if (code === Code.ResourceExhausted && rawMessage.includes("readMaxBytes"))
            return "the result is too large; ask for less";
          const said = code === Code.DeadlineExceeded ? `no answer within ${timeoutMs} ms` : Code[code];
          const message = `the gateway could not serve ${capability.capabilityId}: ${said}`;
          if (code === Code.Unauthenticated || code === Code.Unimplemented) {
            throw new Failure("gateway_misconfigured", `${message}; check --gateway and ONETURN_GATEWAY_TOKEN`);
          }
          if (retriesLeft === 0) throw new Failure("gateway_unavailable", message);
          await sleep(RETRY_DELAY_MS, undefined, { signal });
        }
      }
    },
    close: () => sessionManager.abort(),
  };
}
