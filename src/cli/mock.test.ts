import OpenAI from "openai";
import { expect, onTestFinished, test, vi } from "vitest";
import { mock } from "./mock.ts";

test("with no script it says that it is scripted, at start-up and in each reply, until SIGTERM", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const once = vi.spyOn(process, "once").mockReturnValue(process);
  onTestFinished(() => vi.restoreAllMocks());
  await mock(undefined, { listen: "127.0.0.1:0" });
  const printed = log.mock.calls.join("\n");
  expect(printed).toMatch(/Scripted provider, not a model/);

  const client = new OpenAI({ baseURL: printed.match(/http:\S+/)[0], apiKey: "key", maxRetries: 0 });
  const ask = () => client.responses.create({ model: "m", input: "hi" });
  expect((await ask()).output_text).toMatch(/scripted reply/);
  await Object.fromEntries(once.mock.calls).SIGTERM();
  await expect(ask()).rejects.toThrow(/Connection error/);
});

test.each(["7413", "127.0.0.1", "127.0.0.1:70000", "unix:/tmp/mock"])("the address %s is refused", async (listen) => {
  await expect(mock(undefined, { listen })).rejects.toThrow("host:port");
});
