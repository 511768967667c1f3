/** A stretch of text to hide, and what to put in its place. */
export interface Span {
  readonly start: number;
  end: number;
  readonly marker: string;
}

export const markerFor = (name: string): string => `[REDACTED:${name}]`;

/** Adds each place where `literal` stands. Occurrences that overlap become one span. */
export function findLiteral(text: string, literal: string, marker: string, spans: Span[]): void {
  let last: Span | undefined;
  for (let start = text.indexOf(literal); start >= 0; start = text.indexOf(literal, start + 1)) {
    if (last && start < last.end) last.end = start + literal.length;
    else {
      last = { start, end: start + literal.length, marker };
      spans.push(last);
    }
  }
}

/** Joins spans that overlap. The earliest gives its marker, then the longest, then the first found. */
function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = merged.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else merged.push(span);
  }
  return merged;
}

/** Replaces the spans, except those that hold nothing but `markers`, which an earlier redaction left. */
export function replaceSpans(
  text: string,
  spans: Span[],
  markers: readonly string[],
  onHit?: (marker: string) => void,
): string {
  const earlier: Span[] = [];
  if (text.includes("[REDACTED:")) for (const marker of markers) findLiteral(text, marker, marker, earlier);
  const markerEnds = new Map(earlier.map(({ start, end }) => [start, end]));
  let result = "";
  let copied = 0;
  for (const { start, end, marker } of merge(spans.concat(earlier))) {
    let reached: number | undefined = start;
    while (reached !== undefined && reached < end) reached = markerEnds.get(reached);
    if (reached !== undefined) continue;
    result += text.slice(copied, start) + marker;
    copied = end;
    onHit?.(marker);
  }
  return result + text.slice(copied);
}
