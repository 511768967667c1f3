import { createServer, type Server } from "node:http";
import type { Runtime } from "../runtime/runtime.ts";

/** Probes and metrics, and nothing else, so that this port can face the kubelet. */
export function createAdminServer(runtime: Runtime, stopping: AbortSignal): Server {
  return createServer((request, response) => {
    const answer = (status: number, text: string): void => {
      response.writeHead(status, { "content-type": "text/plain; charset=utf-8", connection: "close" }).end(`${text}\n`);
    };
    const path = request.url?.split("?")[0];
    if (request.method !== "GET" && request.method !== "HEAD") answer(405, "use GET");
    else if (path === "/health") answer(200, "ok");
    else if (path === "/metrics")
      void runtime.metrics
        .render()
        .then(({ contentType, text }) => response.writeHead(200, { "content-type": contentType }).end(text));
    else if (path !== "/ready") answer(404, "not found");
    else if (stopping.aborted) answer(503, "stopping");
    else if (!runtime.isIndexed()) answer(503, "an index is not complete");
    else answer(200, "ready");
  });
}
