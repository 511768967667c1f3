import { BlockList, isIPv6, type Socket } from "node:net";

type Connect = Socket["connect"];

const loopback = new BlockList();
loopback.addSubnet("127.0.0.0", 8);
loopback.addAddress("::1", "ipv6");

/** The host that `Socket.connect(...args)` names. There is none for a Unix socket, or for the default, localhost. */
function hostOf([first, second]: unknown[]): string | undefined {
  if (Array.isArray(first)) return hostOf(first); // net.connect passes its arguments on as one array
  if (typeof first !== "object") return typeof second === "string" ? second : undefined;
  const { host, path } = first as { host?: string; path?: string };
  return path ? undefined : host;
}

/** Wraps `Socket.connect` so that it throws for any other machine, before a name is looked up or a packet sent. */
export function loopbackOnly(connect: Connect): Connect {
  return function connectToLoopback(this: Socket, ...args: unknown[]) {
    const host = hostOf(args);
    if (host && host !== "localhost" && !loopback.check(host, isIPv6(host) ? "ipv6" : "ipv4")) {
      throw new Error(`Tests may connect to loopback only, not to ${host}`);
    }
    return Reflect.apply(connect, this, args);
  };
}
