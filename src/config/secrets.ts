import { unescape as decode } from "node:querystring";
import { type AgentConfig, type Environment, modelsOf } from "./agent.ts";

/** Other headers, such as a team's name, hold words that may well appear in ordinary text. */
const SECRET_NAME = /auth|key|token|secret|passw|cookie|credential/i;
const SECRET_VARIABLES = ["OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "AZURE_OPENAI_API_KEY", "ANTHROPIC_API_KEY"];

/** The values among headers or variables whose names say that they are secret, also without a scheme such as Bearer. */
export function secretValues(named: Iterable<readonly [string, string | undefined]>): string[] {
  return [...named].flatMap(([name, value]) =>
    value && SECRET_NAME.test(name) ? [value.trim().replace(/^\w+ /, "")] : [],
  );
}

export function secretsOf(agent: AgentConfig): string[] {
  const models = modelsOf(agent);
  const headers = [...models, agent.observability.otlp].flatMap((holder) => Object.entries(holder?.headers ?? {}));
  return [...models.flatMap(({ apiKey }) => apiKey ?? []), ...secretValues(headers)];
}

/** The secrets in the variables that oneturn or its libraries know, whether or not an agent uses them. */
export function environmentSecrets(env: Environment): string[] {
  const pairs = `${env.OTEL_EXPORTER_OTLP_HEADERS ?? ""},${env.OTEL_EXPORTER_OTLP_TRACES_HEADERS ?? ""}`.split(",");
  const headers = pairs.map(
    (pair) => [pair.split("=")[0] as string, decode(pair.slice(pair.indexOf("=") + 1))] as const,
  );
  return secretValues([...headers, ...SECRET_VARIABLES.map((name) => [name, env[name]] as const)]);
}
