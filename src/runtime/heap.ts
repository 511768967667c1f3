import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

const MIB = 2 ** 20;
/** Both halves. Less costs CPU, and more saves little. */
const YOUNG_BYTES = 32 * MIB;
const LARGE_HEAP_BYTES = 100 * MIB;
const CHECK_EVERY_CALLS = 4;

/**
 * V8 sizes its heap for the whole machine, and lets garbage grow to several times what is live. This keeps a server's
 * heap near what its turns hold: roomy while small, where collecting often would cost CPU, and tight once large. Size
 * flags must be given at launch, but V8 reads these two as it goes. Call the result once for each request.
 */
export function governHeap(): () => void {
  let calls = 0;
  let flags = "";
  return () => {
    if (calls++ % CHECK_EVERY_CALLS !== 0) return;
    const spaces = getHeapSpaceStatistics();
    const young = spaces.find(({ space_name }) => space_name === "new_space")?.space_size ?? 0;
    const used = spaces.reduce(
      (sum, { space_name, space_used_size }) => sum + (space_name === "new_space" ? 0 : space_used_size),
      0,
    );
    const wanted = `--semi-space-growth-factor=${young >= YOUNG_BYTES * 0.9 ? 1 : 2} --heap-growing-percent=${used > LARGE_HEAP_BYTES ? 10 : 100}`;
    if (wanted !== flags) setFlagsFromString(wanted);
    flags = wanted;
  };
}
