import { once } from "node:events";
import { createServer } from "node:http";
import { Server, ServerCredentials } from "@grpc/grpc-js";
import { onTestFinished } from "vitest";

/** An OTLP/HTTP collector. `spans` holds those that came as JSON, with their attributes as an object. */
export async function httpCollector({ hangs = false } = {}) {
  const requests: { path?: string; headers: any; raw: Buffer }[] = [];
  const spans: any[] = [];
  const server = createServer(async (request, response) => {
    const raw = Buffer.concat(await request.toArray());
    requests.push({ path: request.url, headers: request.headers, raw });
    const groups = request.headers["content-type"] === "application/json" ? JSON.parse(String(raw)).resourceSpans : [];
    for (const span of groups.flatMap((group: any) => group.scopeSpans).flatMap((scope: any) => scope.spans)) {
      const attributes = span.attributes.map(({ key, value }: any) => [key, Object.values(value)[0]]);
      spans.push({ ...span, attributes: Object.fromEntries(attributes) });
    }
    if (!hangs) response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as any).port}`;
  const bytes = () => requests.map(({ raw }) => String(raw)).join();
  return { url, requests, spans, bytes, exporters: { otlp: { endpoint: url, protocol: "http/json" } } };
}

export async function grpcCollector() {
  const requests: { metadata: any; raw: Buffer }[] = [];
  const server = new Server();
  const same = (bytes: Buffer) => bytes;
  const receive = (call: any, answer: any) => {
    requests.push({ metadata: call.metadata.getMap(), raw: call.request });
    answer(null, Buffer.alloc(0));
  };
  server.register("/opentelemetry.proto.collector.trace.v1.TraceService/Export", receive, same, same, "unary");
  const port = await new Promise((resolve) =>
    server.bindAsync("127.0.0.1:0", ServerCredentials.createInsecure(), (_, bound) => resolve(bound)),
  );
  onTestFinished(() => server.forceShutdown());
  return { url: `http://127.0.0.1:${port}`, requests };
}

/** What a scripted provider's dashboard was sent. */
export function uploads(provider: { requests: any[] }) {
  const requests = provider.requests.filter(({ path }) => path.endsWith("/traces/ingest"));
  const items = requests.flatMap(({ body, headers }) =>
    body.data.map((item: any) => ({ ...item, key: headers.authorization })),
  );
  const of = (object: string) => items.filter((item) => item.object === object);
  return { requests, traces: of("trace"), spans: of("trace.span"), bytes: requests.map(({ raw }) => raw).join() };
}
