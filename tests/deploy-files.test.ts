import { spawnSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { image, kubernetesObjects, read, SCRIPTED, typeErrors } from "./support/deploy.ts";
import { agentFile } from "./support/files.ts";
import { postJson } from "./support/harness.ts";
import { spawnServer } from "./support/process.ts";
import { conversation } from "./support/requests.ts";

test("the Kubernetes manifests hold no key that their published types lack", () => {
  const objects = ["sidecar", "standalone"].flatMap((name) =>
    Object.values(kubernetesObjects(read(`deploy/kubernetes/${name}.yaml`))),
  );
  const type = [
    "apps/v1:Deployment",
    "v1:Service",
    "autoscaling/v2:HorizontalPodAutoscaler",
    "networking.k8s.io/v1:NetworkPolicy",
  ]
    .map((each) => each.replace(/(.*):(.*)/, 'import("kubernetes-models/$1").I$2'))
    .join(" | ");
  const misspelt = { apiVersion: "v1", kind: "Service", spec: { selectors: {} } };
  expect(typeErrors(type, ...objects, misspelt)).toEqual([expect.stringContaining("selectors")]);
});

test("Compose accepts its file, which publishes ports on loopback only and needs a token", () => {
  const config = (env) =>
    spawnSync("docker-compose", ["--file", "deploy/compose/compose.yaml", "config", "--format", "json"], {
      env: { PATH: process.env.PATH, ONETURN_IMAGE: image, ...env },
      encoding: "utf8",
    });

  const { services } = JSON.parse(config({ ONETURN_AUTH_TOKENS: "token" }).stdout);

  expect(Object.keys(services).sort()).toEqual(["collector", "oneturn", "temporal"]);
  const hosts = Object.values<any>(services).flatMap(({ ports = [] }) => ports.map((port) => port.host_ip));
  expect([...new Set(hosts)]).toEqual(["127.0.0.1"]);
  expect(config({}).stderr).toContain("set the token");
});

test("the dashboard, alerts and autoscaler use only metrics that a server exposes", async () => {
  const file = agentFile(SCRIPTED, { "script.yaml": { replies: [{ text: "Hi." }] } });
  const server = await spawnServer({ agents: [file] });
  onTestFinished(async () => void (await server.stop()));
  await postJson(server.url, JSON.stringify(conversation()));
  const metrics = await (await fetch(`${server.adminUrl}/metrics`)).text();
  const exposed = [...metrics.matchAll(/^(?:# TYPE )?(\w+)/gm)].map(([, name]) => name);

  const { panels, templating } = JSON.parse(read("deploy/monitoring/dashboard.json"));
  const scaler = kubernetesObjects(read("deploy/kubernetes/standalone.yaml")).HorizontalPodAutoscaler;
  const queries = [
    ...panels.flatMap(({ targets }) => targets.map(({ expr }) => expr)),
    ...parse(read("deploy/monitoring/alerts.yaml")).groups.flatMap(({ rules }) => rules.map(({ expr }) => expr)),
    /\((\w+),/.exec(templating.list[1].query)![1],
    scaler.spec.metrics[0].pods.metric.name,
  ];
  for (const query of queries) {
    // Without labels, ranges, groupings, functions and operators, a query's words are metric names.
    const bare = query.replace(/\{.*?\}|\[.*?\]|(sum by|and on) \(.*?\)|\w+\(/g, " ");
    expect(exposed, query).toEqual(expect.arrayContaining(bare.match(/[a-z_]\w*/gi)));
  }
});
