import { createAsyncIterable, type UniversalHandler } from "@connectrpc/connect/protocol";

const UNSUPPORTED_MEDIA_TYPE = 415;

/** Connect answers an unsupported content type with an empty 415. This one says what to send. */
export function withMediaTypeHelp(handler: UniversalHandler): UniversalHandler {
  const connect =
    handler.method.methodKind === "unary"
      ? "application/json or application/proto"
      : "application/connect+json or application/connect+proto, with enveloped messages,";
  const help = Buffer.from(
    `Unsupported content-type for ${handler.method.name}. Send ${connect} for Connect, ` +
      "application/grpc for gRPC, or application/grpc-web for gRPC-Web.\n",
  );
  const helpful = async (request: Parameters<UniversalHandler>[0]): ReturnType<UniversalHandler> => {
    const response = await handler(request);
    if (response.status !== UNSUPPORTED_MEDIA_TYPE) return response;
    const header = new Headers({ "content-type": "text/plain; charset=utf-8" });
    return { status: response.status, header, body: createAsyncIterable([help]) };
  };
  return Object.assign(helpful, handler);
}
