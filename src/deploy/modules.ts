import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { createJiti } from "jiti/static";
import { readDocument, readText } from "../config/document.ts";
import { type FileSet, isInside } from "./file-set.ts";

type Dependencies = Readonly<Record<string, string>>;

export const MODULE = /\.[cm]?[jt]sx?$/;
/** Matches a comment or a string whole, so that only a real call gives a specifier. */
const IMPORT =
  /\b(?:require|jitiImport)\(["']([^"'\n]+)["']|\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LOCAL_DEPENDENCY = /^(?:file:|link:|(?=\.{0,2}\/))(.*)/;

/** Adds a package.json with its lock file and local dependencies, and gives the packages that it installs. */
export function addPackage(manifest: string, set: FileSet): Dependencies {
  const given = readDocument(manifest).value as { dependencies?: Dependencies; optionalDependencies?: Dependencies };
  const dependencies = { ...given.dependencies, ...given.optionalDependencies };
  set.add(manifest);
  set.addFound(join(dirname(manifest), "package-lock.json"));
  for (const range of Object.values(dependencies)) {
    const local = LOCAL_DEPENDENCY.exec(range)?.[1];
    if (local) set.add(resolve(dirname(manifest), local));
  }
  return dependencies;
}

/** Adds modules and all that they import, without running them. */
export function addModules(entries: readonly string[], folder: string, set: FileSet): void {
  function addDependency(name: string, importer: string): void {
    for (let place = dirname(importer); isInside(folder, place); place = dirname(place)) {
      const manifest = join(place, "package.json");
      if (existsSync(manifest) && Object.hasOwn(addPackage(manifest, set), name)) return;
      if (place === folder) break;
    }
    throw new Error(`${importer} imports ${name}: add it to the dependencies of ${join(folder, "package.json")}`);
  }

  const modules = new Set(entries);
  for (const filename of modules) {
    set.add(filename);
    if (!MODULE.test(filename)) continue;
    const jiti = createJiti(filename, { fsCache: false });
    // Compiling drops the imports of types, and turns the others into calls.
    const code = jiti.transform({ source: readText(filename), filename, ts: /tsx?$/.test(filename), async: true });
    for (const [, specifier] of code.matchAll(IMPORT)) {
      if (specifier === undefined || isBuiltin(specifier)) continue;
      if (!/^[./#]/.test(specifier)) {
        addDependency(specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/"), filename);
        continue;
      }
      const url = jiti.esmResolve(specifier, { try: true });
      if (!url) throw new Error(`${filename} imports ${specifier}, which does not exist`);
      modules.add(url.startsWith("file:") ? fileURLToPath(url) : url);
    }
  }
}
