import { once } from "node:events";
import { type AddressInfo, isIPv6, type Server } from "node:net";

export interface ListenOptions {
  /** 127.0.0.1 by default. */
  host?: string;
  /** Any free port by default. */
  port?: number;
}

/** Room for thousands of clients that connect at once; Node's default is 511. */
const BACKLOG = 8192;

/** Starts listening and returns the server's origin. */
export async function listen(server: Server, { host = "127.0.0.1", port = 0 }: ListenOptions): Promise<string> {
  await once(server.listen({ host, port, backlog: BACKLOG }), "listening");
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Resolves once the server's last connection is gone. A server that is closed already is no error. */
export function stopListening(server: Server): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()));
}
