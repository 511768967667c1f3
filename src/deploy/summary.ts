import { guardrailsOf } from "../runtime/describe.ts";
import { mayUpload } from "../telemetry/policies.ts";
import type { Manifest } from "./manifest.ts";
import { type Plan, withVariables } from "./plan.ts";

/** What an operator should know before a manifest is applied. */
export function summarize({ agent, deployment, name, target }: Plan, { sizing, secrets }: Manifest): string {
  const { otlp } = agent.observability;
  const list = (items: readonly (string | false | undefined)[]): string => items.filter(Boolean).join(", ") || "none";
  const hosted = agent.tools.map((tool) => tool.type === "hosted" && `${tool.name} (${tool.wire.type})`);
  const traces = [
    mayUpload(agent) && `the provider's dashboard at ${new URL(agent.model.endpoint).origin}`,
    otlp && `the OTLP collector at ${new URL(otlp.url).origin}`,
  ];
  const internal = target === "kubernetes_sidecar" ? "none: a Unix socket in the pod" : "internal, with a bearer token";
  const rows = {
    deployment: `${name} on ${target}, from ${deployment.image}`,
    sizing: `${sizing.maxTurns} turns at once in a replica of ${sizing.memoryMib} MiB (${sizing.maxTurnsSource})`,
    guardrails: list(guardrailsOf(agent)),
    "hosted tools": list(hosted),
    traces: list(traces),
    secrets: `${list(secrets.names)} in ${secrets.store}`,
    ingress: deployment.ingress_external ? "EXTERNAL" : internal,
  };
  const warnings = [
    ...agent.warnings,
    deployment.ingress_external &&
      "THE AGENT WILL BE OPEN TO THE INTERNET: with deployment.ingress_external, anyone who has a token can spend your provider key and read through your gateway",
    deployment.ingress_external &&
      target === "kubernetes" &&
      "TOKENS WILL CROSS THE INTERNET IN THE CLEAR unless the load balancer ends TLS",
  ];
  const lines = [
    ...Object.entries(rows).map(([title, text]) => `${title.padEnd(14)}${text}`),
    ...warnings.flatMap((warning) => (warning ? [`warning: ${warning}`] : [])),
  ];
  return withVariables(lines.join("\n"));
}
