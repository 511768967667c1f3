import { setMaxListeners } from "node:events";
import { createServer } from "@httptoolkit/httpolyglot";
import type { Address } from "../contract/address.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Logger } from "../telemetry/logger.ts";
import { createAdminServer } from "./admin.ts";
import { listen } from "./listen.ts";
import { createRpcHandler } from "./rpc.ts";

export interface ServerOptions {
  readonly listen: Address;
  readonly adminListen: Address;
  readonly logger: Logger;
}

export interface Server {
  readonly address: string;
  readonly adminAddress: string;
  close(): Promise<void>;
}

/** Opens the RPC port, which takes HTTP/1.1 and cleartext HTTP/2 alike, and the admin port. */
export async function startServer(runtime: Runtime, options: ServerOptions): Promise<Server> {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const rpc = await listen(createServer(createRpcHandler(runtime, options.logger, stopping.signal)), options.listen);
  const admin = await listen(createAdminServer(stopping.signal), options.adminListen).catch(async (error: unknown) => {
    await rpc.close();
    throw error;
  });
  return {
    address: rpc.address,
    adminAddress: admin.address,
    async close() {
      stopping.abort();
      await runtime.close();
      await Promise.all([rpc.close(), admin.close()]);
    },
  };
}
