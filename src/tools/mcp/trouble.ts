import { ProtocolError, SdkError, SdkErrorCode, SdkHttpError, SseError } from "@modelcontextprotocol/client";

/** The code of the error that stands in for an answer whose stream ended early. It is outside JSON-RPC's range. */
export const STREAM_ENDED = -39_001;

/** Why a request got no usable answer. */
export interface Trouble {
  /** In our own words: the library's errors quote URLs and response bodies, which may hold credentials. */
  readonly text: string;
  /** `call`: the server is there and this call failed. `server`: it turned the request away. `link`: connect anew. */
  readonly of: "call" | "server" | "link";
  readonly mayHaveRun: boolean;
}

const NEVER_SENT = new Set([
  "ECONNREFUSED",
  "ENOTFOUND",
  "EAI_AGAIN",
  "EHOSTUNREACH",
  "ENETUNREACH",
  "UND_ERR_CONNECT_TIMEOUT",
]);
const LOST: Trouble = { text: "the connection was lost", of: "link", mayHaveRun: true };

export function troubleOf(error: unknown, timeoutMs: number): Trouble {
  const ofCall = (text: string): Trouble => ({ text, of: "call", mayHaveRun: true });
  if (error instanceof ProtocolError) return error.code === STREAM_ENDED ? LOST : ofCall(`MCP error ${error.code}`);

  const status = statusOf(error);
  if (status !== undefined) {
    const text = `it answered HTTP ${status}`;
    // The protocol has 404 for a session that is gone, and many servers say 400.
    if (status === 404 || status === 400) return { text, of: "link", mayHaveRun: false };
    if (status === 413) return ofCall(text);
    return { text, of: "server", mayHaveRun: status >= 500 && status !== 503 };
  }

  const code = systemCodeOf(error);
  if (code) return { text: `it could not be reached (${code})`, of: "link", mayHaveRun: !NEVER_SENT.has(code) };
  if (!(error instanceof SdkError)) return LOST;
  if (error.code === SdkErrorCode.ConnectionClosed) return LOST;
  if (error.code === SdkErrorCode.NotConnected) return { ...LOST, mayHaveRun: false };
  if (error.code === SdkErrorCode.RequestTimeout) return ofCall(`it did not answer within ${timeoutMs} ms`);
  return ofCall(`its answer could not be used (${error.code})`);
}

function statusOf(error: unknown): number | undefined {
  if (error instanceof SdkHttpError) return error.status;
  if (error instanceof SseError) return error.code;
  // The SSE transport gives the status of a POST in words alone.
  const status = error instanceof Error && /^Error POSTing to endpoint \(HTTP (\d+)\)/.exec(error.message)?.[1];
  return status ? Number(status) : undefined;
}

function systemCodeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code } = error as NodeJS.ErrnoException;
  if (error instanceof SdkError) return systemCodeOf(error.cause ?? (error.data as { cause?: unknown })?.cause);
  return typeof code === "string" ? code : systemCodeOf(error.cause);
}
