import { hash } from "node:crypto";
import type { JsonValue } from "@bufbuild/protobuf";
import { stringify } from "safe-stable-stringify";

/**
 * The RFC 8785 text of a value: no white space, and keys in the order of their UTF-16 code units.
 * A lone surrogate, which the RFC refuses, is written as its escape, so every string has a text.
 */
export function canonicalJson(value: JsonValue): string {
  return stringify(value) as string;
}

/** Text is hashed as UTF-8. */
export function sha256Hex(text: string | Uint8Array): string {
  return hash("sha256", text, "hex");
}
