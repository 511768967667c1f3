import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

// The documented list is the one source: biome.json is checked against it.
const [, list] = readFileSync("docs/development.md", "utf8").match(/```text layers\n(.*?)\n```/s)!;
const layers = list.split(/\s*>\s*/).map((layer) => layer.split(", "));
const folders = layers.flat();
const depthOf = (folder) => layers.findIndex((layer) => layer.includes(folder));

test("every folder of src/ has a layer", () => {
  const entries = readdirSync("src", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(entries.map((entry) => entry.name).filter((name) => !folders.includes(name))).toEqual([]);
});

test("the linter refuses each import that points up the layers, and no other", () => {
  const project = mkdtempSync(join(tmpdir(), "oneturn-layers-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  cpSync("biome.json", join(project, "biome.json"));
  const upward = [];
  for (const from of folders) {
    mkdirSync(join(project, "src", from, "nested"), { recursive: true });
    for (const to of folders) {
      const sources = {
        [`src/${from}/${to}.ts`]: `export * from "../${to}/a.ts";`,
        [`src/${from}/nested/${to}.ts`]: `await import("../../${to}/b/a.ts");`,
      };
      if (depthOf(to) < depthOf(from)) upward.push(...Object.keys(sources));
      sources[`src/${from}/${to}.test.ts`] = `import "../${to}/a.ts";`;
      sources[`src/${from}/${to}-library.ts`] = `import "library/${to}/a.js"; import "../../gen/${to}/a.ts";`;
      for (const [path, source] of Object.entries(sources)) writeFileSync(join(project, path), source);
    }
  }

  const args = ["lint", "src", "--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(resolve("node_modules/.bin/biome"), args, { cwd: project, encoding: "utf8" });

  const refused = [...stdout.matchAll(/noRestrictedImports,file=[^,]*?(src\/[^,]+)/g)].map((match) => match[1]);
  expect(refused.sort()).toEqual(upward.sort());
});
