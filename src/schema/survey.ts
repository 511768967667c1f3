import type { JsonObject, JsonValue } from "@bufbuild/protobuf";
import { joinUserPath, MAX_FAULTS } from "../contract/bounds.ts";
import type { Fault, PathSegment } from "../contract/fault.ts";
import { isJsonObject } from "../contract/json.ts";
import { modernEntries } from "./drafts.ts";
import { checkPattern, KEYWORDS, SOURCE_KEYWORDS } from "./keywords.ts";
import { MAX_PATH_CHARS, MAX_SUBSCHEMAS } from "./limits.ts";
import { APPLICATORS, type Keywords } from "./node.ts";
import { createResolver, type Resource } from "./refs.ts";

/** A subschema of the host's document. */
export interface Place {
  readonly path: string;
  /** The last segment of the path. */
  readonly key: PathSegment;
  /** Its known keywords in their 2020-12 spelling. The subschemas in them are still the host's own objects. */
  readonly keywords: Keywords;
  /** What its `$ref` points to. */
  target?: JsonObject | boolean;
}

export interface Survey {
  readonly places: ReadonlyMap<JsonObject, Place>;
  readonly faults: Fault[];
}

/** Visits every subschema once, checks its keywords and resolves its `$ref`. */
export function survey(document: JsonObject): Survey {
  const places = new Map<JsonObject, Place>();
  const faults: Fault[] = [];
  const references: { place: Place; ref: string; resource: Resource }[] = [];
  const resolver = createResolver(document);
  let subschemas = 0;
  let allPathChars = 0;

  function visit(raw: JsonValue, path: string, key: PathSegment, outer: Resource, outerPathChars = 0): void {
    if ((isJsonObject(raw) && places.has(raw)) || ++subschemas > MAX_SUBSCHEMAS) return;
    const pathChars = outerPathChars + String(key).length + 1;
    allPathChars += pathChars;
    if (typeof raw === "boolean") return;
    if (!isJsonObject(raw)) return void faults.push({ path, message: "must be a schema: an object, true or false" });
    const resource = resolver.enter(raw, path, outer);
    const place: Place = { path, key, keywords: {} };
    places.set(raw, place);
    for (const { keyword, value, source } of modernEntries(raw)) {
      const message = (KEYWORDS.get(keyword) ?? SOURCE_KEYWORDS.get(keyword))?.(value);
      if (message !== undefined) {
        faults.push({ path: joinUserPath(path, source), message });
        continue;
      }
      if (KEYWORDS.has(keyword)) place.keywords[keyword] = value;
      if (keyword === "$ref") references.push({ place, ref: value as string, resource });
      const holds = keyword === "$defs" || keyword === "definitions" ? "map" : APPLICATORS.get(keyword);
      if (holds === "one") visit(value, joinUserPath(path, source), source, resource, pathChars);
      else if (holds !== undefined) {
        for (const [name, child] of Array.isArray(value) ? value.entries() : Object.entries(value as JsonObject)) {
          const childPath = joinUserPath(path, source, name);
          const problem = keyword === "patternProperties" ? checkPattern(name) : undefined;
          if (problem !== undefined) faults.push({ path: childPath, message: problem });
          visit(child, childPath, name, resource, pathChars);
        }
      }
    }
  }

  visit(document, "", "Root", resolver.root);
  // A target under a vendor's keyword, such as `components`, is first visited here, and may lengthen the list.
  for (const { place, ref, resource } of references) {
    const found = resolver.resolve(ref, resource);
    if (typeof found === "string") {
      faults.push({ path: joinUserPath(place.path, "$ref"), message: found });
      continue;
    }
    place.target = found.target;
    visit(
      found.target,
      joinUserPath(found.resource.path, ...found.segments),
      found.segments.at(-1) ?? "",
      found.resource,
    );
  }
  if (allPathChars > MAX_PATH_CHARS) {
    faults.unshift({ path: "", message: `has property paths of more than ${MAX_PATH_CHARS} characters in all` });
  }
  // Past this limit the walk stopped, so its other findings are not to be trusted.
  if (subschemas > MAX_SUBSCHEMAS) {
    return { places, faults: [{ path: "", message: `has more than ${MAX_SUBSCHEMAS} subschemas` }] };
  }
  return { places, faults: faults.slice(0, MAX_FAULTS) };
}
