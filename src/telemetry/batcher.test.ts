import { expect, it } from "vitest";
import { createBatcher } from "./batcher.ts";

it("sheds content, then drops and counts the spans that a dead destination has no room for", () => {
  let dropped = 0;
  const batcher = createBatcher(
    () => new Promise(() => {}),
    (count) => (dropped += count),
  );
  const span: any = { content: { input: "x".repeat(100_000) } };
  for (let n = 0; n < 20_000; n++) batcher.add(span);
  expect(dropped).toBe(0);
  for (let n = 0; n < 80_000; n++) batcher.add(span);
  expect(dropped).toBeGreaterThan(70_000);
});
