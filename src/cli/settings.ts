import type { RuntimeOptions } from "../runtime/runtime.ts";

export interface RuntimeFlags {
  readonly gateway?: string;
}

/** Secrets come from variables alone, since anyone on the machine can read a process's flags. */
export function runtimeSettings(flags: RuntimeFlags): Omit<RuntimeOptions, "agents" | "logger"> {
  const token = process.env.ONETURN_GATEWAY_TOKEN?.trim();
  return { gateway: flags.gateway ? { url: flags.gateway, token } : undefined };
}
