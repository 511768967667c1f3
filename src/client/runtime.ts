export { createRuntime, type LocalOptions } from "./local.ts";
