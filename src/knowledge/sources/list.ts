import type { Stats } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { readerOf, SUPPORTED_TYPES } from "./read.ts";

export interface SourceList {
  /** Sorted by `name`, which is relative to the root, "/"-separated and NFC. */
  files: { name: string; path: string }[];
  /** The names of files of an unsupported type, and of links that lead nowhere. */
  skipped: string[];
}

const PASSED_OVER = /^\.|^~\$|^node_modules$|^__MACOSX$|\.index$/i;

function explain(path: string, error: NodeJS.ErrnoException): never {
  const causes: Record<string, string> = { ENOENT: "no such file or folder", EACCES: "permission denied" };
  throw new Error(`${path}: ${causes[error.code ?? ""] ?? error.message}`, { cause: error });
}

export async function listSources(root: string): Promise<SourceList> {
  const files = new Map<string, string>();
  const skipped: string[] = [];
  const visited = new Set<string>();
  const links: { path: string; name: string }[] = [];

  async function visit(path: string, name: string, kind: Pick<Stats, "isDirectory" | "isFile">): Promise<void> {
    if (kind.isDirectory()) return walk(path, `${name}/`);
    if (!kind.isFile() || !readerOf(name)) skipped.push(name);
    else if (files.has(name)) throw new Error(`${path}: another file's name differs only in how accents are encoded`);
    else files.set(name, path);
  }

  async function walk(folder: string, prefix: string): Promise<void> {
    const real = await realpath(folder);
    if (visited.has(real)) return;
    visited.add(real);
    const entries = await readdir(folder, { withFileTypes: true }).catch((error) => explain(folder, error));
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (PASSED_OVER.test(entry.name)) continue;
      const [path, name] = [join(folder, entry.name), prefix + entry.name.normalize("NFC")];
      if (entry.isSymbolicLink()) links.push({ path, name });
      else await visit(path, name, entry);
    }
  }

  const kind = await stat(root).catch((error) => explain(root, error));
  await (kind.isDirectory() ? walk(root, "") : visit(root, basename(root).normalize("NFC"), kind));
  // Links come last, so that a folder which is also linked to keeps its own name.
  for (const { path, name } of links) {
    const target = await stat(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT") skipped.push(name);
      else if (error.code !== "ELOOP") explain(path, error);
    });
    if (target) await visit(path, name, target);
  }
  if (files.size === 0) throw new Error(`${root}: holds no source of a supported type (${SUPPORTED_TYPES})`);
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  return { files: sorted.map(([name, path]) => ({ name, path })), skipped: skipped.sort() };
}
