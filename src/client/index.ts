export type { FunctionContext } from "../contract/function-context.ts";
export * from "../contract/messages.ts";
export { API_VERSION } from "../contract/validate.ts";
export { OneturnError } from "./error.ts";
export { type ClientOptions, createClient } from "./remote.ts";
export {
  type CallOptions,
  type Conversation,
  createSession,
  type Oneturn,
  type RequestInit,
  type TurnOptions,
} from "./session.ts";
