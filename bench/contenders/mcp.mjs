// An MCP server with one tool, which answers as the benchmark's gateway does.
import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const server = new McpServer({ name: "offers", version: "1.0.0" });
server.registerTool(
  "find",
  { description: "Finds an offer.", inputSchema: z.object({ turn: z.string() }) },
  ({ turn }) => ({
    content: [{ type: "text", text: `offer-ref-${turn}` }],
  }),
);
await server.connect(new StdioServerTransport());
