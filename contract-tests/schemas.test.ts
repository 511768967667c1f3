import { beforeAll, describe, expect, test } from "vitest";
import { casesOf, distinct, schemaNames } from "./cases.ts";
import { judgeByAjv, judgeByGo } from "./judges.ts";
import { buildGoCaller, COLD_GO_BUILD_MS } from "./programs.ts";

beforeAll(buildGoCaller, COLD_GO_BUILD_MS);

describe.each(schemaNames)("%s", (schemaName) => {
  test.each(casesOf(schemaName))("ajv and Go agree on $name", async ({ document, faults, schema_faults }) => {
    const expected = distinct(schema_faults ?? faults);

    expect({ ajv: judgeByAjv(schemaName, document), go: await judgeByGo(schemaName, document) }).toEqual({
      ajv: expected,
      go: expected,
    });
  });
});
