import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { agentFile } from "./support/files.ts";
import { API_KEY, agentOn, provide } from "./support/harness.ts";
import { pdfOf } from "./support/pdf.ts";
import { oneturn } from "./support/process.ts";

it("the built command indexes a PDF, and names its pages that have no text", async () => {
  const provider = await provide([]);
  const agent = agentOn(provider, {
    tools: [{ name: "faq", type: "vectorstore", description: "FAQ.", source: "a.pdf" }],
    embedding_provider: {
      provider: "openai",
      name: "text-embedding-3-small",
      endpoint: provider.url,
      api_key: API_KEY,
    },
  });
  const file = agentFile(agent, { "a.pdf": pdfOf(["Café hours", "", "Returns", ""]) });
  expect(await oneturn(["index", file])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("chunks: 2"),
    stderr: expect.stringContaining("a.pdf: pages without text are not indexed: 2, 4;"),
  });
  expect(readFileSync(join(dirname(file), ".oneturn/faq.index"), "utf8")).toContain("Café hours");
});
