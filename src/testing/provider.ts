import { randomBytes } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { answer } from "./answer.ts";
import { answerEmbeddings, type EmbeddingScript } from "./embeddings.ts";
import { Exchange } from "./exchange.ts";
import { type ListenOptions, listen, stopListening } from "./listen.ts";
import { type ModelCall, type RecordedRequest, type Script, toResponder } from "./script.ts";

export interface ScriptedProviderOptions extends ListenOptions {
  /** True by default. With false, `calls`, `requests` and `sent` stay empty, so memory does not grow. */
  record?: boolean;
  /** Faults, delays and vectors for `/embeddings`. Without it, every request gets vectors of hashed words. */
  embeddings?: EmbeddingScript;
}

export interface ScriptedProvider {
  /** The base URL for an OpenAI client, ending in `/v1`. */
  url: string;
  /** Model calls in arrival order, refused ones included. */
  calls: ModelCall[];
  /** Every HTTP request, in arrival order. */
  requests: RecordedRequest[];
  /** Stops listening and drops open connections. */
  close(): Promise<void>;
}

const ROUTE = /^[^?]*\/(responses|chat\/completions|embeddings|traces\/ingest)(?:\?|$)/;

/** Serves the Responses, Chat Completions and Embeddings APIs from a script. No model is involved. */
export async function startScriptedProvider(
  script: Script,
  options: ScriptedProviderOptions = {},
): Promise<ScriptedProvider> {
  const { record = true } = options;
  const respond = toResponder(script);
  const calls: ModelCall[] = [];
  const requests: RecordedRequest[] = [];
  // Ids differ between providers, as real ones do, so a history may pass from one to another.
  const idPrefix = randomBytes(4).toString("hex");
  let callCount = 0;
  let embeddingCount = 0;

  function serveModelCall(request: RecordedRequest, api: ModelCall["api"], response: ServerResponse): void {
    const sent: unknown[] = [];
    const exchange = new Exchange(response, record ? sent : undefined);
    const closed = new Promise<void>((resolve) => {
      response.on("close", () => {
        call.aborted = !response.writableEnded && !exchange.dropped && server.listening;
        resolve();
      });
    });
    const unread = { step: 0, model: "", stream: false, instructions: "", tools: [], toolResults: [] };
    const call: ModelCall = { ...request, ...unread, index: callCount++, api, aborted: false, closed, sent };
    if (record) calls.push(call);
    const id = idPrefix + call.index.toString(16).padStart(8, "0");
    response.setHeader("x-request-id", `req_${id}`);
    // It rejects only where a reply breaks after its headers are out, when there is no other way left to fail.
    answer(call, id, respond, exchange).catch(() => exchange.drop());
  }

  function serve(request: RecordedRequest, response: ServerResponse): void {
    if (record) requests.push(request);
    response.setHeader("x-scripted-provider", "oneturn; replies come from a script, not a model");
    const route = request.method === "POST" ? ROUTE.exec(request.path)?.[1] : undefined;
    if (route === "responses") serveModelCall(request, "responses", response);
    else if (route === "chat/completions") serveModelCall(request, "chat_completions", response);
    else if (route === "embeddings") {
      const exchange = new Exchange(response);
      answerEmbeddings(request, embeddingCount++, options.embeddings, exchange).catch(() => exchange.drop());
    } else if (route === "traces/ingest") response.writeHead(204).end();
    else {
      const message = `The scripted provider does not serve ${request.method} ${request.path}.`;
      new Exchange(response).error({ status: 404, code: "unknown_url", message });
    }
  }

  // Idle connections stay open: closing one could race with a client's next request and look like a scripted fault.
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, response) => {
    const chunks: Buffer[] = [];
    incoming.on("data", (chunk: Buffer) => chunks.push(chunk));
    incoming.on("end", () => serve(toRequest(incoming, Buffer.concat(chunks.splice(0)).toString()), response));
  });
  const origin = await listen(server, options);
  return {
    url: `${origin}/v1`,
    calls,
    requests,
    close() {
      const stopped = stopListening(server);
      server.closeAllConnections();
      return stopped;
    },
  };
}

function toRequest({ method = "", url: path = "", headers }: IncomingMessage, raw: string): RecordedRequest {
  try {
    return { method, path, headers, raw, body: JSON.parse(raw) };
  } catch {
    return { method, path, headers, raw, body: undefined };
  }
}
