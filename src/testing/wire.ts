import type { Generation } from "./generation.ts";
import type { ModelCall } from "./script.ts";

/** One server-sent event. */
export interface Frame {
  event?: string;
  /** A string is sent as it is. */
  data: object | string;
  /** A `delta` waits for the reply's chunk delay. Faults strike before the first `terminal` frame. */
  kind?: "delta" | "terminal";
}

/** One API's way to send a generation. */
export interface Wire {
  body(generation: Generation, call: ModelCall): object;
  frames(generation: Generation, call: ModelCall): Iterable<Frame>;
}
