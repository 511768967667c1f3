import { execFile } from "node:child_process";

/** Runs a program to its end. A non-zero exit is an answer; a program that cannot start is an error. */
export function exec(command: string, args: string[], input = "") {
  return new Promise<{ ok: boolean; stdout: string; stderr: string }>((resolve, reject) => {
    const child = execFile(command, args, (error, stdout, stderr) => {
      if (error && typeof error.code !== "number") reject(error);
      else resolve({ ok: !error, stdout, stderr });
    });
    // A program may exit without reading its input; its exit code tells why.
    child.stdin!.on("error", () => {}).end(input);
  });
}

/** What a program that must succeed prints. */
export async function outputOf(command: string, args: string[], input?: string): Promise<string> {
  const { ok, stdout, stderr } = await exec(command, args, input);
  if (!ok) throw new Error(`${command} ${args.join(" ")} failed:\n${stderr}`);
  return stdout;
}

/** With empty caches, Go downloads and compiles grpc-go first. */
export const COLD_GO_BUILD_MS = 300_000;

const CALLER = ".tools/contract-caller";
let built: Promise<unknown> | undefined;

/** Builds caller/, once. Go leaves a current binary as it is. */
export function buildGoCaller() {
  built ??= outputOf("go", ["build", "-o", CALLER, "./contract-tests/caller"]);
  return built;
}

export async function callGo(args: string[], document?: unknown) {
  await buildGoCaller();
  return JSON.parse(await outputOf(CALLER, args, JSON.stringify(document)));
}
