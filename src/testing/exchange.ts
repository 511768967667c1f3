import { type ServerResponse, STATUS_CODES } from "node:http";
import type { Reply } from "./script.ts";
import type { Frame } from "./wire.ts";

/** Clients discard what they have buffered when a connection breaks, so a cut first lets them read what was sent. */
const CUT_GRACE_MS = 25;

/** The sending side of one request. Every wait ends early when the connection closes. */
export class Exchange {
  /** Whether the provider, and not the client, dropped the connection. */
  dropped = false;
  readonly #response: ServerResponse;
  readonly #sent: unknown[] | undefined;

  constructor(response: ServerResponse, sent?: unknown[]) {
    this.#response = response;
    this.#sent = sent;
  }

  get open(): boolean {
    return !this.#response.destroyed;
  }

  pause(durationMs: number): Promise<void> {
    return this.#wait((done) => {
      const timer = setTimeout(done, durationMs);
      return () => clearTimeout(timer);
    });
  }

  drop(): void {
    this.dropped = true;
    this.#response.destroy();
  }

  error({ status, code, type, message, headers }: NonNullable<Reply["error"]>): void {
    const error = {
      message: message ?? `Scripted error ${status}.`,
      type: type ?? (status >= 500 ? "server_error" : "invalid_request_error"),
      param: null,
      code: code ?? null,
    };
    this.#whole(status, "application/json", { error }, headers);
  }

  html(status: number): void {
    const title = `${status} ${STATUS_CODES[status] ?? "Error"}`;
    this.#whole(status, "text/html", `<html><head><title>${title}</title></head><body><h1>${title}</h1></body></html>`);
  }

  async json(body: object, { fault }: Reply): Promise<void> {
    if (!fault) return this.#whole(200, "application/json", body);
    const text = JSON.stringify(body);
    const half = text.slice(0, text.length >> 1);
    this.#sent?.push(half);
    this.#response.writeHead(200, { "content-type": "application/json" });
    await this.#finish(half, fault);
  }

  async stream(frames: Iterable<Frame>, { fault, chunkDelayMs }: Reply): Promise<void> {
    const response = this.#response;
    response.writeHead(200, { "content-type": "text/event-stream; charset=utf-8", "cache-control": "no-cache" });
    let batch = "";
    for (const { event, data, kind } of frames) {
      if (fault && kind === "terminal") break;
      const delayMs = kind === "delta" ? chunkDelayMs : undefined;
      if (delayMs || batch.length >= response.writableHighWaterMark) {
        await this.#write(batch);
        batch = "";
        if (delayMs) await this.pause(delayMs);
        if (!this.open) return;
      }
      if (typeof data === "object") this.#sent?.push(data);
      batch += `${event ? `event: ${event}\n` : ""}data: ${serialize(data)}\n\n`;
    }
    await this.#finish(batch, fault);
  }

  #whole(status: number, contentType: string, body: object | string, headers: Record<string, string> = {}): void {
    this.#response.statusCode = status;
    this.#response.setHeader("content-type", contentType);
    for (const [name, value] of Object.entries(headers)) this.#response.setHeader(name, value);
    this.#response.end(serialize(body));
    this.#sent?.push(body);
  }

  async #finish(rest: string, fault: Reply["fault"]): Promise<void> {
    if (fault !== "cut" && fault !== "stall") return void this.#response.end(rest);
    await this.#write(rest);
    if (fault === "stall") return;
    await this.pause(CUT_GRACE_MS);
    this.drop();
  }

  /** Resolves once the text has left, so a slow reader holds the stream back. */
  #write(text: string): Promise<void> {
    return this.#wait((done) => void this.#response.write(text, done));
  }

  #wait(start: (done: () => void) => (() => void) | undefined): Promise<void> {
    return new Promise((resolve) => {
      if (!this.open) return resolve();
      const done = (): void => {
        cancel?.();
        this.#response.off("close", done);
        resolve();
      };
      const cancel = start(done);
      this.#response.on("close", done);
    });
  }
}

function serialize(data: object | string): string {
  return typeof data === "string" ? data : JSON.stringify(data);
}
