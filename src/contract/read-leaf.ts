import {
  type DescEnum,
  type DescField,
  type JsonValue,
  type Message,
  mergeFromJson,
  ScalarType,
} from "@bufbuild/protobuf";
import { TimestampSchema } from "@bufbuild/protobuf/wkt";
import { mustBe } from "./schema-wording.ts";

const DATE_AND_TIME_CHARS = "2026-09-04T12:00:00".length;
const TIME = "must be an RFC 3339 time, such as 2026-09-04T12:00:00Z";

const SCALAR_FAULTS: Readonly<Partial<Record<ScalarType, string>>> = {
  [ScalarType.BOOL]: "must be true or false",
  [ScalarType.BYTES]: "must be base64",
  [ScalarType.DOUBLE]: "must be a number",
  [ScalarType.STRING]: "must be a string",
  [ScalarType.UINT32]: "must be a whole number from 0 to 4294967295",
  [ScalarType.UINT64]: "must be a whole number from 0 to 18446744073709551615",
};

/**
 * Sets a field that has no fields of its own in JSON, or appends to it if it is a list.
 * Returns what is wrong with the value, if anything; the message is then unchanged.
 */
export function readLeaf(message: Message, field: DescField, json: unknown, shortEnums: boolean): string | undefined {
  let value = json;
  const isTime = field.message?.typeName === TimestampSchema.typeName;
  if (field.enum !== undefined) {
    value = findEnumNumber(field.enum, json, shortEnums);
    if (value === undefined) return mustBe(enumNames(field.enum, shortEnums));
  } else if (isTime && !isCalendarTime(json)) {
    return TIME;
  } else if (field.scalar === ScalarType.UINT64 && typeof json === "number" && json > Number.MAX_SAFE_INTEGER) {
    return "is an integer past 2^53 and would be rounded: send it as a string";
  }
  try {
    mergeFromJson(field.parent, message, { [field.name]: field.fieldKind === "list" ? [value] : value } as JsonValue);
    return undefined;
  } catch {
    // The library's own message quotes the value.
    if (isTime) return TIME;
    if (field.scalar === ScalarType.STRING && typeof json === "string") return "is not valid Unicode";
    return (field.scalar && SCALAR_FAULTS[field.scalar]) ?? "has the wrong type";
  }
}

function findEnumNumber({ values }: DescEnum, json: unknown, short: boolean): number | undefined {
  const given = short && typeof json === "string" ? json.toUpperCase() : json;
  return values.find(
    ({ name, localName, number }) => given === name || given === number || (short && given === localName),
  )?.number;
}

function enumNames({ values }: DescEnum, short: boolean): string[] {
  const named = values.filter(({ number }) => number !== 0);
  return named.map(({ name, localName }) => JSON.stringify(short ? localName.toLowerCase() : name));
}

/** protobuf-es would read 30 February as a day in March. */
function isCalendarTime(json: unknown): boolean {
  if (typeof json !== "string") return false;
  const local = json.slice(0, DATE_AND_TIME_CHARS);
  return new Date(`${local}Z`).toJSON()?.startsWith(local) === true;
}
