import { type DestinationStream, type Logger, pino } from "pino";

export type { Logger };

/** JSON lines, on standard output unless told otherwise. */
export function createLogger(level: string, destination?: DestinationStream): Logger {
  return pino({ level, base: undefined, formatters: { level: (label) => ({ level: label }) } }, destination);
}
