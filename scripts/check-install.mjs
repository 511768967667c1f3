// Installs the package as a user would, from a tarball and from git, and has each copy serve a turn.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensurePackages, installPinned, prependToPath, root, run, TaskError } from "./toolchain.mjs";

const TIMEOUT_MS = 60_000;
const scratch = mkdtempSync(join(tmpdir(), "oneturn-install-"));
const children = [];

/** Starts the installed command, and returns the loopback address that it announces, captured by `pattern`. */
function start(project, args, pattern) {
  const child = spawn(join(project, "node_modules/.bin/oneturn"), args, { cwd: project, timeout: TIMEOUT_MS });
  children.push({ child, closed: once(child, "close") });
  return new Promise((resolve, reject) => {
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const address = output.match(pattern)?.[1];
        if (address) resolve(address);
      });
    }
    child.on("close", () => reject(new TaskError(`oneturn ${args[0]} ended before it listened:\n${output}`)));
  });
}

async function checkTurn(project) {
  const anyPort = "127.0.0.1:0";
  const endpoint = await start(project, ["mock", "--listen", anyPort], /Listening on (\S+)\n/);
  const model = { provider: "openai_compatible", name: "scripted", endpoint };
  writeFileSync(
    join(project, "agent.yaml"),
    JSON.stringify({ name: "check", model, instructions: { inline: "Reply." } }),
  );
  const serve = ["serve", "agent.yaml", "--listen", anyPort, "--admin-listen", anyPort];
  const address = await start(project, serve, /"listen":"(.+?)"/);

  const response = await fetch(`http://${address}/oneturn.v1.AgentRuntimeService/Run`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({
      api_version: "2026-09-04",
      run_id: "run-1",
      workspace_id: "check",
      input: [{ text: "Hi" }],
    }),
  });

  const result = await response.json();
  assert.equal(result.status, "RUN_STATUS_COMPLETED", JSON.stringify(result));
  assert.match(result.response, /scripted reply/);
}

function checkExports(project) {
  const installed = join(project, "node_modules/oneturn");
  const { exports } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  for (const [path, { types }] of Object.entries(exports).filter(([, entry]) => entry.types)) {
    assert.ok(existsSync(join(installed, types)), `${types} is missing`);
    const script = `assert.notDeepEqual(Object.keys(await import(process.argv[1])), [])`;
    run("node", ["--input-type=module", "--eval", script, join("oneturn", path)], { cwd: project });
  }
}

async function checkInstall(source) {
  const project = mkdtempSync(join(scratch, "project-"));
  writeFileSync(join(project, "package.json"), "{}");
  run("npm", ["install", "--no-audit", "--no-fund", "--loglevel=error", source], { cwd: project });
  checkExports(project);
  await checkTurn(project);
}

/** The bin folders of this Node and of the oldest one that the package supports. */
function nodeFolders() {
  const own = dirname(process.execPath);
  if (process.version.startsWith("v20.20.")) return [own];
  const oldest = installPinned("nodejs=20.20.2");
  if (!oldest)
    throw new TaskError("Run this with Node 20.20, or install micromamba so that it can fetch that version.");
  return [own, oldest];
}

try {
  ensurePackages();
  run("npm", ["pack", "--loglevel=error", "--pack-destination", scratch]);
  const sources = [join(scratch, readdirSync(scratch)[0]), `git+${pathToFileURL(root)}`];
  for (const folder of nodeFolders()) {
    prependToPath(folder);
    for (const source of sources) {
      await checkInstall(source);
      console.log(`${source} serves a turn with ${folder}/node`);
    }
  }
} catch (error) {
  console.error(error instanceof TaskError ? error.message : error);
  process.exitCode = 1;
} finally {
  for (const { child } of children) child.kill();
  await Promise.allSettled(children.map(({ closed }) => closed));
  rmSync(scratch, { recursive: true });
}
