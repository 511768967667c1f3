import { type Context, createContext, Script } from "node:vm";

const TIME_LIMIT_MS = 250;
export const TOO_SLOW = `could not be checked within ${TIME_LIMIT_MS} ms: the schema's patterns or unions are too slow for it`;
/** How much longer the second attempt gets when the first was starved of CPU. */
const STARVED_FACTOR = 4;

let sandbox: { context: Context; script: Script } | undefined;

/**
 * Runs a job that has no side effects, and returns undefined if it takes too long. Only `node:vm`
 * can interrupt a regular expression. It starts a thread for each call, so use it only where needed.
 */
export function withTimeLimit<T>(job: () => T): T | undefined {
  const start = process.cpuUsage();
  const result = attempt(job, TIME_LIMIT_MS);
  if (result !== undefined) return result;
  // The timer measures the wall clock, and a throttled container must not turn a valid value into a fault.
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 < TIME_LIMIT_MS / 4 ? attempt(job, TIME_LIMIT_MS * STARVED_FACTOR) : undefined;
}

function attempt<T>(job: () => T, timeoutMs: number): T | undefined {
  sandbox ??= { context: createContext(), script: new Script("job()") };
  const { context, script } = sandbox;
  context.job = job;
  try {
    return script.runInContext(context, { timeout: timeoutMs }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  } finally {
    context.job = undefined;
  }
}
