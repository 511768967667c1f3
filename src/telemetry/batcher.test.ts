import { expect, it } from "vitest";
import { createBatcher } from "./batcher.ts";

it("drops and counts the spans that a dead destination has no room for", () => {
  let dropped = 0;
  const batcher = createBatcher(
    () => new Promise(() => {}),
    (count) => (dropped += count),
  );
  const span: any = { content: { input: "x".repeat(100_000) } };
  for (let n = 0; n < 1000; n++) batcher.add(span);
  expect(1000 - dropped).toBe(166);
});
