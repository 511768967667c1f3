import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { STARTER } from "./starter.ts";

/** Writes all of the starter's files or, where one of them exists, none. */
export async function init(folder: string): Promise<void> {
  const files = Object.entries(STARTER).map(([name, content]) => ({ path: join(folder, name), content }));
  mkdirSync(folder, { recursive: true });
  const taken = files.map(({ path }) => path).filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken.length > 0)
    throw new Error(`nothing was written, since these exist: ${taken.join(", ")}; name another folder`);
  for (const { path, content } of files) {
    writeFileSync(path, content, { flag: "wx" });
    console.log(`wrote ${path}`);
  }
  console.log(`
In ${folder === "." ? "this folder" : folder}, try:
  oneturn check agent.yaml
  oneturn run agent.yaml request.yaml
  oneturn test agent.yaml

Replies are scripted, so these need no API key. To use a real model, change the model line in agent.yaml.`);
}
