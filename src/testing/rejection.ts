import type { Reply } from "./script.ts";

/** A request that a real provider would answer with a 400. */
export class Rejection extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** A script's own exception is a 400 too: clients do not retry it, so the message reaches the test at once. */
export function toErrorReply(error: unknown): Reply {
  if (error instanceof Rejection) return { error: { status: 400, code: error.code, message: error.message } };
  return { error: { status: 400, code: "script_error", message: `The script failed: ${String(error)}` } };
}
