import type { JsonValue } from "@bufbuild/protobuf";
import type { Redactor } from "../redaction/secrets.ts";

/** Stands between one turn's data and its model: it replaces secrets, and remembers the markers that the model saw. */
export class Screen {
  /** Redaction and truncation markers. */
  readonly markers = new Set<string>();
  redactions = 0;
  readonly #redactor: Redactor | undefined;
  readonly #onHit = (marker: string): void => {
    this.markers.add(marker);
    this.redactions++;
  };

  /** Without a redactor, everything passes. */
  constructor(redactor: Redactor | undefined) {
    this.#redactor = redactor;
  }

  pass<T extends JsonValue>(value: T): T {
    return this.#redactor ? this.#redactor.json(value, this.#onHit) : value;
  }
}
