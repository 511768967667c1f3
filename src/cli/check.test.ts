import { expect, it, vi } from "vitest";
import { agentFile } from "../../tests/support/files.ts";
import { check } from "./check.ts";

it("lists the tools that a decision turn leaves out", () => {
  const server = { type: "mcp", command: "node" };
  const tools = [
    { ...server, name: "safe", read_only: true },
    { ...server, name: "mail" },
    { ...server, name: "crm", allowed_tools: ["find", "drop"], read_only: ["find"] },
    { ...server, name: "wiki", read_only: ["get"] },
  ];
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  check([agentFile({ name: "a", model: { provider: "ollama", name: "m" }, instructions: { inline: "Hi" }, tools })]);
  expect(log).toHaveBeenLastCalledWith(
    "a: decision turns leave out what is not read_only: mail, crm.drop, wiki (all but get)",
  );
  log.mockRestore();
});
