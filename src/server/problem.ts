import type { ServerResponse } from "node:http";
import { codeToHttpStatus } from "@connectrpc/connect/protocol-connect";
import type { Failure } from "../contract/errors.ts";
import { ErrorKind } from "../contract/messages.ts";

export function sendJson(response: ServerResponse, status: number, body: object, headers: object = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
}

/** An RFC 9457 problem. */
export function sendProblem(
  response: ServerResponse,
  status: number,
  detail: string,
  more: object = {},
  headers: object = {},
): void {
  sendJson(
    response,
    status,
    { type: "about:blank", status, detail, ...more },
    { "content-type": "application/problem+json", ...headers },
  );
}

export function sendFailure(response: ServerResponse, failure: Failure): void {
  const { code, metadata } = failure.toConnectError();
  const { safeMessage, kind, retryable, faults } = failure.toRunError();
  const more = {
    type: `urn:oneturn:${failure.reason}`,
    kind: `ERROR_KIND_${ErrorKind[kind]}`,
    retryable,
    faults: faults.map(({ path, message }) => ({ path, message })),
  };
  const challenge = failure.reason === "unauthenticated" && { "www-authenticate": "Bearer" };
  sendProblem(response, codeToHttpStatus(code), safeMessage, more, { ...Object.fromEntries(metadata), ...challenge });
}
