import { outputOf, run, TaskError } from "./toolchain.mjs";

/** The folders of this module's Go packages; `gofmt .` would also walk node_modules and .tools. */
export function goFolders() {
  const folders = outputOf("go", ["list", "-e", "-f", "{{.Dir}}", "./..."]);
  if (!folders) throw new TaskError("go list ./... failed");
  return folders.split("\n");
}

/** The commit that the contract must stay compatible with. It is never HEAD, which could not show a committed break. */
function breakingBase() {
  const commitOf = (ref) => outputOf("git", ["rev-parse", "--verify", "--quiet", `${ref}^{commit}`]);
  const head = commitOf("HEAD");
  const base = ["main", "origin/main", "HEAD^"].map(commitOf).find((commit) => commit && commit !== head);
  if (base) return base;
  throw new TaskError(
    "buf breaking has no earlier commit to compare with; in a shallow clone, run git fetch --unshallow",
  );
}

function checkBreaking() {
  const base = breakingBase();
  if (outputOf("git", ["ls-tree", base, "proto"]) === "") console.error(`${base} has no proto/, so nothing can break`);
  else run("buf", ["breaking", "--against", `.#format=git,ref=${base}`]);
}

const CHECKS = {
  biome: () => run("biome", ["ci", "--error-on-warnings", ...(process.stdout.isTTY ? [] : ["--colors=off"])]),
  tsc: () => run("tsc", []),
  gofmt: () => {
    const unformatted = outputOf("gofmt", ["-l", ...goFolders()]);
    if (unformatted !== "") throw new TaskError(`Run npm run format:\n${unformatted ?? "gofmt failed"}`);
  },
  "go vet": () => run("go", ["vet", "./..."]),
  staticcheck: () => run("go", ["tool", "staticcheck", "./..."]),
  "buf lint": () => run("buf", ["lint"]),
  "buf format": () => run("buf", ["format", "--diff", "--exit-code"]),
  "buf breaking": checkBreaking,
  "gen/ is current": () => run("node", ["scripts/generate.mjs", "--check"]),
};

/** Runs every check, so that one run shows all that is wrong. */
export function lint() {
  const failed = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    console.error(`== ${name}`);
    try {
      check();
    } catch (error) {
      if (!(error instanceof TaskError)) throw error;
      console.error(error.message);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new TaskError(`Failed checks: ${failed.join(", ")}`);
}
