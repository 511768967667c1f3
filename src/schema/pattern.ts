import { MAX_PATTERN_CHARS } from "./limits.ts";

const LEADING_FLAGS = /^\(\?([ims]+)\)/;
const TOKEN = /\\[pPx]\{[^}]*\}|\\[pP][A-Z]|\\.|\[:\^?[a-z]+:\]|\(\?P<|\(\?[a-zA-Z-]+[:)]|[[\]]/gs;
/** Without the `u` flag, JavaScript reads any other escaped letter as that letter, which no host means. */
const LEGACY_ESCAPE = /^\\(?:[^a-zA-Z]|[bBcdDfknrsStuvwWx])$/;
const POSIX_CLASSES: ReadonlyMap<string, string> = new Map([
  ["[:alnum:]", "0-9A-Za-z"],
  ["[:alpha:]", "A-Za-z"],
  ["[:ascii:]", "\\x00-\\x7f"],
  ["[:blank:]", "\\t "],
  ["[:cntrl:]", "\\x00-\\x1f\\x7f"],
  ["[:digit:]", "0-9"],
  ["[:graph:]", "!-~"],
  ["[:lower:]", "a-z"],
  ["[:print:]", " -~"],
  ["[:punct:]", "!-\\/:-@\\[-`\\{-~"],
  ["[:space:]", "\\t-\\r "],
  ["[:upper:]", "A-Z"],
  ["[:word:]", "\\w"],
  ["[:xdigit:]", "0-9A-Fa-f"],
]);

/** Compiles an ECMAScript pattern, or the common spellings of Go and Python. Throws the reason if it cannot. */
export function compilePattern(pattern: string): RegExp {
  if (pattern.length > MAX_PATTERN_CHARS) throw new SyntaxError(`it is longer than ${MAX_PATTERN_CHARS} characters`);
  const flags = LEADING_FLAGS.exec(pattern)?.[1] ?? "";
  let inClass = false;
  let needsUnicode = false;
  const source = pattern.replace(LEADING_FLAGS, "").replace(TOKEN, (token: string, at: number, text: string) => {
    if (token === "[" || token === "]") {
      inClass = token === "[";
      return token;
    }
    if (token.startsWith("[")) return inClass ? posixClass(token) : token;
    if (token.startsWith("(")) return inClass ? token : groupStart(token);
    if (!inClass && token === "\\A") return "(?<![^])";
    if (!inClass && (token === "\\z" || token === "\\Z")) return "(?![^])";
    needsUnicode ||= !LEGACY_ESCAPE.test(token) || text.startsWith("\\u{", at);
    return unicodeEscape(token);
  });
  try {
    return new RegExp(source, `${flags}u`);
  } catch (error) {
    if (needsUnicode) throw error;
    return new RegExp(source, flags);
  }
}

/** Whether a pattern keeps to the syntax that all engines share, so that a provider will not refuse it. */
export function isPortable(pattern: string): boolean {
  const unescaped = pattern.replace(/\\[dDsSwWnrt^$\\.*+?()[\]{}|/-]/g, "x");
  return !/\\|\(\?(?!:)|\[:|\[\^?\]/.test(unescaped) && compilePattern(pattern).unicode;
}

function posixClass(token: string): string {
  const members = POSIX_CLASSES.get(token);
  if (members === undefined) throw new SyntaxError(`${token} is not supported`);
  return members;
}

/** Flags within a pattern are refused on every Node version, so that replicas agree. */
function groupStart(token: string): string {
  if (token === "(?P<") return "(?<";
  throw new SyntaxError(`${token} is not supported; only (?i), (?m) and (?s) are, at the start`);
}

/** Respells an escape for the `u` flag, which refuses `\pL`, `\x{41}` and needless escapes such as `\_`. */
function unicodeEscape(token: string): string {
  if (token.startsWith("\\x{")) return `\\u${token.slice(2)}`;
  if (/^\\[pP][A-Z]$/.test(token)) return `${token.slice(0, 2)}{${token.slice(2)}}`;
  if (/^\\[ !"#%&',:;<=>@_`~-]$/.test(token)) return `\\x${token.charCodeAt(1).toString(16)}`;
  return token;
}
