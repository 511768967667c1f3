import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { STATE_KEY, start } from "../../tests/support/harness.ts";
import { conversation } from "../../tests/support/requests.ts";
import { createKeyring } from "./seal.ts";
import { openToken } from "./tokens.ts";

// Users hold tokens like these. A fixture is never edited or sealed again: a new format adds new ones.
const folder = new URL("fixtures/", import.meta.url);
const fixture = (name: string) => JSON.parse(readFileSync(new URL(name, folder), "utf8"));
const request: any = { workspaceId: "workspace-91c2", runId: "run-7f3a", session: { id: "chat-1" } };

it.each(readdirSync(folder))("opens %s whole", (name) => {
  const { purpose, token, content } = fixture(name);
  expect(openToken(createKeyring([STATE_KEY]), purpose, request, token)).toEqual({ content });
});

it("continues a stored session, and counts the spend of a stored checkpoint and resume token", async () => {
  const t = await start(() => ({ text: "Hi" }), { runtime: { stateKeys: [STATE_KEY] } });
  const session = { id: "chat-1", state: fixture("session-1.json").token };
  const tokens = [
    { checkpoint: fixture("checkpoint-1.json").token },
    { resume_state_ref: fixture("resume-1.json").token },
  ];
  const results = await Promise.all(tokens.map((token) => t.run(conversation("Hello", { session, ...token }))));
  expect(results.map(({ usage }) => usage.model_calls)).toEqual([3, 2]);
  expect(t.provider.calls[0]!.raw).toMatch(/Which plan\?.*call_1.*ev:plan.*café included/);
});
