import type { AgentConfig } from "../config/agent.ts";
import { Failure } from "../contract/errors.ts";

const MIB = 2 ** 20;
const ASSUMED_MEMORY_MIB = 1024;
/** docs/performance.md has the measurements behind these three. */
const DEFAULT_TURN_MIB = 0.5;
const MEMORY_PER_REQUEST_BYTE = 16;
const IDLE_SERVER_BYTES = 128 * MIB;
const RETRY_AFTER_MS = 1000;

export interface Sizing {
  readonly memoryMib: number;
  readonly memorySource: string;
  readonly turnMib: number;
  readonly maxTurns: number;
  readonly maxTurnsSource: string;
}

/** Capacity belongs to the process, so among several agents the most cautious settings hold. */
export function sizeFor(agents: readonly AgentConfig[], limitBytes: number = process.constrainedMemory()): Sizing {
  // A cgroup without a limit reports 0 or a number near 2^64.
  const isLimited = limitBytes > 0 && limitBytes < 2 ** 50;
  const memoryMib = isLimited ? Math.floor(limitBytes / MIB) : ASSUMED_MEMORY_MIB;
  const memorySource = isLimited ? "cgroup limit" : "assumed, since no cgroup limit is set";
  const estimates = agents.flatMap(({ turnMemoryMib }) => turnMemoryMib ?? []);
  const caps = agents.flatMap(({ maxConcurrentTurns }) => maxConcurrentTurns ?? []);
  const turnMib = estimates.length > 0 ? Math.max(...estimates) : DEFAULT_TURN_MIB;
  const maxTurns = caps.length > 0 ? Math.min(...caps) : Math.floor(memoryMib / turnMib);
  if (maxTurns < 1) {
    throw new Error(
      `${memoryMib} MiB (${memorySource}) holds no turn of ${turnMib} MiB: lower openai.session_memory_estimate_mib, ` +
        "raise the memory limit, or set openai.max_concurrent_sessions",
    );
  }
  const maxTurnsSource = caps.length > 0 ? "max_concurrent_sessions" : "memory / session_memory_estimate_mib";
  return { memoryMib, memorySource, turnMib, maxTurns, maxTurnsSource };
}

/** One turn's place, held from before its request is read until its result is handed over. */
export interface Slot {
  /** Claims the memory for a request of this size, or throws where there is none. */
  fit(requestBytes: number): void;
  /** Safe to call twice. */
  release(): void;
}

export interface Capacity {
  readonly activeTurns: number;
  /** Throws at once where there is no room. */
  admit(): Slot;
}

export function createCapacity({ maxTurns, memoryMib, turnMib }: Sizing): Capacity {
  const turnBytes = turnMib * MIB;
  const memoryBytes = memoryMib * MIB;
  let active = 0;
  let claimedBytes = 0;
  const full = (what: string): Failure =>
    new Failure("at_capacity", `this replica has no ${what}`, { retryAfterMs: RETRY_AFTER_MS });

  function admit(): Slot {
    if (active >= maxTurns) throw full(`room beside its ${maxTurns} running turns`);
    let bytes = 0;
    let isHeld = true;
    const claim = (wanted: number, roomBytes: number): void => {
      if (!isHeld || wanted <= bytes) return;
      // A request that is alone is let in, since no later moment would suit it better.
      if (claimedBytes - bytes + wanted > roomBytes && claimedBytes > bytes)
        throw full("memory left for a request of this size");
      claimedBytes += wanted - bytes;
      bytes = wanted;
    };
    // An operator's own cap may admit more ordinary turns than the estimate would, but never more large requests.
    claim(Math.floor(turnBytes), Math.max(memoryBytes, maxTurns * turnBytes));
    active++;
    return {
      fit: (requestBytes) => claim(requestBytes * MEMORY_PER_REQUEST_BYTE, memoryBytes - IDLE_SERVER_BYTES),
      release() {
        if (!isHeld) return;
        isHeld = false;
        claimedBytes -= bytes;
        active--;
      },
    };
  }

  return {
    get activeTurns() {
      return active;
    },
    admit,
  };
}
