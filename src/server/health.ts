import { once } from "node:events";
import { Code, ConnectError, type ConnectRouter } from "@connectrpc/connect";
import { Health, HealthCheckResponse_ServingStatus as Status } from "../../gen/ts/grpc/health/v1/health_pb.ts";
import { AgentRuntimeService } from "../contract/messages.ts";

const SERVICES = ["", AgentRuntimeService.typeName];

/** grpc.health.v1. The server serves until `stopping` aborts, and never again after that. */
export function registerHealth(router: ConnectRouter, stopping: AbortSignal): void {
  const current = (): { status: Status } => ({ status: stopping.aborted ? Status.NOT_SERVING : Status.SERVING });
  router.service(Health, {
    check({ service }) {
      if (!SERVICES.includes(service)) throw new ConnectError("unknown service", Code.NotFound);
      return current();
    },
    async *watch({ service }, { signal }) {
      const isKnown = SERVICES.includes(service);
      yield isKnown ? current() : { status: Status.SERVICE_UNKNOWN };
      if (!stopping.aborted) await once(stopping, "abort", { signal });
      if (isKnown) yield current();
    },
  });
}
