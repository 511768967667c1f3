import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { stringify } from "yaml";

const root = mkdtempSync(join(tmpdir(), "oneturn-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A new folder with these files. Anything but text and bytes is written as YAML. */
export function folderWith(files: Record<string, unknown> = {}) {
  const folder = mkdtempSync(join(root, "t"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isRaw ? content : stringify(content, { aliasDuplicateObjects: false }));
  }
  return folder;
}

/** The path of an agent file with this content. A string is taken as the path of one that exists. */
export function agentFile(agent: unknown, beside: Record<string, unknown> = {}) {
  return typeof agent === "string" ? agent : join(folderWith({ ...beside, "agent.yaml": agent }), "agent.yaml");
}
