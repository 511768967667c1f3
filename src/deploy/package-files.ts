import { fileURLToPath } from "node:url";

/** A path in oneturn's own package, wherever that is installed. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(path, import.meta.resolve("oneturn/package.json")));
}
