import { Socket } from "node:net";
import { expect, test, vi } from "vitest";
import { loopbackOnly } from "./loopback-only.ts";

// The guard wraps a spy, so these tests open no connection even where it is broken.
const callShapes = (host) => [[443, host], [{ port: 443, host }], [[{ port: 443, host, path: null }, () => {}]]];

test.each(["provider.invalid", "192.0.2.1", "2001:db8::1", "127.0.0.1.invalid"])("%s is refused", (host) => {
  const connect = vi.fn();
  for (const args of callShapes(host)) expect(() => loopbackOnly(connect)(...args)).toThrow(`not to ${host}`);
  expect(connect).not.toHaveBeenCalled();
});

test("loopback addresses and Unix sockets pass unchanged", () => {
  const connect = vi.fn();
  const calls = [...["localhost", "127.0.0.2", "::1"].flatMap(callShapes), [443], ["a.sock"], [{ path: "a.sock" }]];
  for (const args of calls) loopbackOnly(connect)(...args);
  expect(connect.mock.calls).toEqual(calls);
});

test("tests run guarded, and with the SDK's tracing left on", () => {
  expect(Socket.prototype.connect.name).toBe("connectToLoopback");
  expect(process.env.NODE_ENV).toBe("production");
});
