import { readdirSync, readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { joinPath } from "../src/contract/fault.ts";
import { distinct } from "./cases.ts";
import { callGo } from "./programs.ts";

// Set up as a host would, from the published files alone, and not through the runtime's validator.
const ajv = new Ajv2020({ allErrors: true, strictTypes: false });
addFormats(ajv);
for (const file of readdirSync("schemas").filter((name) => name.endsWith(".schema.json"))) {
  ajv.addSchema(JSON.parse(readFileSync(`schemas/${file}`, "utf8")), file);
}

const toPaths = (locations: string[][]) =>
  distinct(locations.map((keys) => joinPath("", ...keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key)))));

/** The paths at which a document breaks a schema. Where no branch of a choice fits, the choice is the fault. */
export function judgeByAjv(schemaName: string, document: unknown): string[] {
  ajv.validate(`${schemaName}.schema.json`, document);
  const faults = (ajv.errors ?? []).filter(
    ({ keyword, schemaPath }) => keyword !== "if" && !/(any|one)Of\//.test(schemaPath),
  );
  return toPaths(
    faults.map(({ instancePath, params }) =>
      instancePath
        .split("/")
        .slice(1)
        .concat(params.missingProperty ?? params.additionalProperty ?? []),
    ),
  );
}

export async function judgeByGo(schemaName: string, document: unknown): Promise<string[]> {
  return toPaths(await callGo(["judge", schemaName], document));
}
