import type { Reading } from "./chunk.ts";

/** Every scalar is its text, so a number keeps the digits it was written with. `null` is the empty text. */
export type Value = string | Value[] | Map<string, Value>;

const MAX_DEPTH = 64;
const SPACE = /[ \t\n]*/y;
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const STRING_STOP = /["\\\n]/g;

/** `JSON.parse` would round big integers, hold the event loop for a whole file and, on Node 20, give no line. */
export async function parseJson(text: string, firstLine: number, reading: Reading): Promise<Value> {
  let at = 0;
  let values = 0;

  function fail(cause: string): never {
    const line = firstLine + text.slice(0, at).trimEnd().split("\n").length - 1;
    throw new Error(`line ${line}: ${cause}`);
  }

  function expected(what: string): never {
    const found = at < text.length ? JSON.stringify(text.slice(at, at + 12).split("\n")[0]) : "the end";
    at++;
    return fail(`not valid JSON: expected ${what}, found ${found}`);
  }

  function peek(): string | undefined {
    SPACE.lastIndex = at;
    SPACE.test(text);
    at = SPACE.lastIndex;
    return text[at];
  }

  function take(mark: string): boolean {
    const found = peek() === mark;
    if (found) at++;
    return found;
  }

  function string(): string {
    STRING_STOP.lastIndex = at + 1;
    while (STRING_STOP.exec(text)?.[0] === "\\") STRING_STOP.lastIndex++;
    try {
      const value: string = JSON.parse(text.slice(at, STRING_STOP.lastIndex));
      at = STRING_STOP.lastIndex;
      return value.normalize("NFC").replace(/\r\n?/g, "\n");
    } catch {
      return expected("a string that closes on its line, with valid escapes");
    }
  }

  async function value(depth: number): Promise<Value> {
    if (depth > MAX_DEPTH) fail(`is nested deeper than the limit of ${MAX_DEPTH} levels`);
    if (++values % 64 === 0) await reading.pause();
    if (peek() === '"') return string();
    if (take("[")) {
      const items: Value[] = [];
      if (take("]")) return items;
      do items.push(await value(depth + 1));
      while (take(","));
      return take("]") ? items : expected("a comma or ]");
    }
    if (take("{")) {
      const fields = new Map<string, Value>();
      if (take("}")) return fields;
      do {
        const key = peek() === '"' ? string() : expected("a key in double quotes");
        if (fields.has(key)) fail(`the key ${JSON.stringify(key.slice(0, 80))} appears twice in one object`);
        fields.set(key, take(":") ? await value(depth + 1) : expected("a colon"));
      } while (take(","));
      return take("}") ? fields : expected("a comma or }");
    }
    LITERAL.lastIndex = at;
    const literal = LITERAL.exec(text)?.[0] ?? expected("a value");
    at += literal.length;
    return literal === "null" ? "" : literal;
  }

  const root = await value(0);
  return peek() === undefined ? root : expected("the end (for one record a line, name the file .jsonl)");
}
