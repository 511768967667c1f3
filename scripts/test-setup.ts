// Runs before each test file, so that no test reaches a real provider or depends on the developer's settings.
import { Socket } from "node:net";
import { loopbackOnly } from "./loopback-only.ts";

for (const name of Object.keys(process.env)) {
  if (/^(OPENAI|AZURE|OTEL|ONETURN)_/.test(name)) delete process.env[name];
}

// fetch, undici, HTTP/2 and TLS all connect through this method.
Socket.prototype.connect = loopbackOnly(Socket.prototype.connect);
