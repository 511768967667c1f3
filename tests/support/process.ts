import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { agentFile } from "./files.ts";

export const BIN = fileURLToPath(new URL("../../dist/oneturn.js", import.meta.url));

/** Runs the built `oneturn` to its end. */
export function oneturn(args: string[], options: { env?: Record<string, string>; cwd?: string } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const env = { ...process.env, ...options.env };
    execFile(process.execPath, [BIN, ...args], { ...options, env }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code) : 0, stdout, stderr }),
    );
  });
}

/** Starts the built `oneturn serve` on free ports, and waits until it is ready. */
export async function spawnServer(options: { agents: unknown[]; args?: string[]; env?: Record<string, string> }) {
  const ports = ["--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0"];
  const files = options.agents.map((agent) => agentFile(agent));
  const child = spawn(process.execPath, [BIN, "serve", ...files, ...ports, ...(options.args ?? [])], {
    env: { ...process.env, ...options.env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "close").then(([code]) => code as number | null);
  const logs: any[] = [];
  const ready = await new Promise<any>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      logs.push(JSON.parse(line));
      if (logs.at(-1).msg === "ready") resolve(logs.at(-1));
    });
    exited.then((code) => reject(new Error(`oneturn exited with ${code}: ${JSON.stringify(logs)}`)));
  });
  return {
    address: ready.listen as string,
    url: `http://${ready.listen}`,
    adminUrl: `http://${ready.admin_listen}`,
    pid: child.pid as number,
    logs,
    exited,
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}
