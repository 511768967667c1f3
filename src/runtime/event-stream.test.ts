import { expect, it } from "vitest";
import { streamEvents } from "./event-stream.ts";

it("joins the deltas that a slow reader has not taken, and keeps their order and the result", async () => {
  const events = [];
  const stream = streamEvents(async (emit) => {
    for (let n = 0; n < 100_000; n++) emit({ case: "textDelta", value: "ab" });
    emit({ case: "toolStarted", value: {} });
    emit({ case: "textDelta", value: "c" });
    return {} as any;
  });
  for await (const event of stream) events.push(event);
  expect(events.map((event) => event.case)).toEqual([
    ...Array(4).fill("textDelta"),
    "toolStarted",
    "textDelta",
    "result",
  ]);
  expect(events.map((event) => (event.case === "textDelta" ? event.value : "")).join("")).toBe(
    `${"ab".repeat(100_000)}c`,
  );
});
