import type { JsonValue } from "@bufbuild/protobuf";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import { dataFaults } from "../../contract/bounds.ts";
import { describeFaults } from "../../contract/fault.ts";
import { ToolOutcome } from "../../contract/messages.ts";
import { failed, type ToolResult } from "../tool.ts";

export function toToolResult({ content, structuredContent, isError }: CallToolResult): ToolResult {
  if (isError) return failed(content.map(describe).join("\n") || "the tool failed and gave no reason");
  const succeeded = (result: JsonValue): ToolResult => ({ outcome: ToolOutcome.OK, output: { result } });
  if (structuredContent === undefined) return succeeded(content.map(describe).join("\n"));

  const data = structuredContent as JsonValue;
  const faults = dataFaults(data);
  if (faults.length > 0) return failed(`the tool ran, but its result cannot be used: ${describeFaults(faults)}`);
  // The protocol asks servers to repeat structured content as text, so the text parts are left out.
  const attachments = content.filter(({ type }) => type !== "text").map(describe);
  return succeeded(attachments.length === 0 ? data : { data, attachments });
}

function describe(part: ContentBlock): string {
  if (part.type === "text") return part.text;
  if (part.type === "resource_link") return `[link to ${part.name}: ${part.uri}]`;
  if (part.type !== "resource") return binary(part.type, part.mimeType, part.data);
  const { resource } = part;
  if ("text" in resource) return `[resource ${resource.uri}]\n${resource.text}`;
  return binary(`resource ${resource.uri}`, resource.mimeType ?? "binary", resource.blob);
}

function binary(what: string, mediaType: string, base64: string): string {
  return `[${what}: ${mediaType}, ${Buffer.byteLength(base64, "base64")} bytes, not shown]`;
}
