import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { createInterface } from "node:readline";
import { Deployment } from "kubernetes-models/apps/v1";
import { HorizontalPodAutoscaler } from "kubernetes-models/autoscaling/v2";
import { NetworkPolicy } from "kubernetes-models/networking.k8s.io/v1";
import { Service } from "kubernetes-models/v1";
import { Agent, request } from "undici";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { writeContext } from "../src/deploy/context.ts";
import { loadPlan } from "../src/deploy/plan.ts";
import { sizeFor } from "../src/runtime/capacity.ts";
import { agentFile, folderWith } from "./support/files.ts";
import { postJson } from "./support/harness.ts";
import { oneturn, spawnServer } from "./support/process.ts";
import { conversation } from "./support/requests.ts";

const variable = (name) => `\${${name}}`;
const read = (path) => readFileSync(path, "utf8");
const BASE = {
  name: "Renewals Agent",
  model: { provider: "openai", name: "gpt-5" },
  instructions: { inline: "Help." },
};
const SCRIPTED = { ...BASE, model: { provider: "scripted", name: "gpt-5", script: "script.yaml" } };
const image = "team.azurecr.io/agent:7";
const SIDECAR = { target: "kubernetes_sidecar", image, worker: { image: "worker:3", env: { QUEUE: "goals" } } };
const azure = {
  resource_group: "agents",
  location: "norwayeast",
  environment_id: "/subscriptions/s/managedEnvironments/e",
  identity_id: "/subscriptions/s/userAssignedIdentities/i",
  key_vault_url: "https://vault.example",
};
const AZURE = { target: "azure_container_apps", image, azure };
const KEY = "sk-local-0123456789abcdef";
const mcp = (command, ...args) => ({ tools: [{ name: "crm", type: "mcp", command, args }] });
const fn = (file) => ({ name: "greet", type: "function", description: "Greets.", file, read_only: true });

/** A PATH of nothing but programs that record their arguments, and the file that the last one names. */
function fakePrograms(exitCode = 0) {
  const script = `#!${process.execPath}
    const fs = require("node:fs"), args = process.argv.slice(2), last = args.at(-1);
    const call = { argv: [require("node:path").basename(__filename), ...args] };
    if (last.endsWith(".yaml")) call.file = fs.readFileSync(last, "utf8");
    fs.appendFileSync(__dirname + "/calls", JSON.stringify(call) + "\\n");
    process.exit(${exitCode});`;
  const PATH = folderWith({ docker: script, kubectl: script, az: script, calls: "" });
  for (const name of ["docker", "kubectl", "az"]) chmodSync(join(PATH, name), 0o755);
  const calls = () =>
    read(join(PATH, "calls"))
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { PATH, calls };
}

async function deploy(command, agent, { flags = [] as string[], env = {}, exitCode = 0 } = {}) {
  const { PATH, calls } = fakePrograms(exitCode);
  const result = await oneturn(["deploy", command, agentFile(agent), ...flags], { env: { PATH, ...env } });
  return { ...result, calls: calls() };
}

/** The objects of a manifest by kind, read as kubectl reads them and checked against Kubernetes' schemas. */
function kubernetesObjects(yaml): any {
  const models = { Deployment, Service, HorizontalPodAutoscaler, NetworkPolicy };
  const objects = parseAllDocuments(yaml, { version: "1.1" }).map((document) => document.toJS());
  for (const object of objects) new models[object.kind](object).validate();
  return Object.fromEntries(objects.map((object) => [object.kind, object]));
}

/** The compiler's complaints about these values as a published type. Unlike a schema, it knows a misspelt key. */
function typeErrors(type, ...values) {
  const compilerOptions = { strict: true, noEmit: true, skipLibCheck: true, module: "nodenext", types: [] };
  const project = folderWith({
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "values.mts": values.map((value) => `(${JSON.stringify(value)}) satisfies ${type};`).join("\n"),
  });
  symlinkSync(resolve("node_modules"), join(project, "node_modules"));
  const { stdout } = spawnSync(resolve("node_modules/.bin/tsc"), { cwd: project, encoding: "utf8" });
  return stdout.match(/error TS.*/g);
}

async function contextOf(agent, beside = {}) {
  const { context, needs } = await writeContext(loadPlan(agentFile(agent, beside), {}));
  const folder = join(context, "agent");
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return { context, needs, files: entries.map((entry) => relative(folder, join(entry.parentPath, entry.name))).sort() };
}

describe("deploy run", () => {
  test("applies a stand-alone Deployment that is sized from its memory limit and holds no secret", async () => {
    const env = { ANSWER: "no", AT: "1:30", NOTE: "a: b\n--- $(ONETURN_AUTH_TOKENS) # c" };
    const agent = {
      ...BASE,
      tools: [
        { name: "web", type: "hosted", tool: "WebSearchTool" },
        { name: "crm", type: "mcp", url: variable("CRM_URL"), headers: { authorization: variable("CRM_TOKEN") } },
      ],
      openai: { session_memory_estimate_mib: 4 },
      deployment: { image: variable("IMAGE"), namespace: "agents", memory_mib: 400, max_replicas: 1, env },
    };
    const run = await deploy("run", agent, { env: { IMAGE: image, OPENAI_API_KEY: KEY, CRM_TOKEN: KEY } });

    expect(run.code, run.stderr).toBe(0);
    expect(run.calls.map(({ argv }) => argv)).toEqual([["kubectl", "apply", "--filename", expect.any(String)]]);
    expect(JSON.stringify(run)).not.toContain(KEY);
    const objects = kubernetesObjects(run.calls[0].file);
    const { metadata, spec } = objects.Deployment.spec.template;
    const name = "renewals-agent";
    for (const object of Object.values<any>(objects)) expect(object.metadata).toEqual({ name, namespace: "agents" });
    expect(objects.Service.spec).toMatchObject({ type: "ClusterIP", selector: metadata.labels });
    expect(objects.Deployment.spec.selector.matchLabels).toEqual(metadata.labels);
    expect(objects.NetworkPolicy.spec.podSelector.matchLabels).toEqual(metadata.labels);
    expect(objects.NetworkPolicy.spec.ingress[0].from).toEqual([{ podSelector: {} }]);
    expect(spec.containers[0]).toMatchObject({ image, resources: { limits: { memory: "400Mi" } } });
    expect(spec.containers[0].env).toEqual([
      { name: "ANSWER", value: "no" },
      { name: "AT", value: "1:30" },
      { name: "NOTE", value: "a: b\n--- $$(ONETURN_AUTH_TOKENS) # c" },
      ...["ONETURN_AUTH_TOKENS", "ONETURN_STATE_KEYS", "OPENAI_API_KEY", "CRM_URL", "CRM_TOKEN"].map((key) => ({
        name: key,
        valueFrom: { secretKeyRef: { name, key } },
      })),
    ]);
    const { maxTurns } = sizeFor([loadPlan(agentFile(agent), { IMAGE: image }).agent], 400 * 2 ** 20);
    const scaler = objects.HorizontalPodAutoscaler.spec;
    expect(scaler).toMatchObject({ minReplicas: 1, maxReplicas: 1, scaleTargetRef: { name } });
    expect(scaler.metrics[0].pods.target.averageValue).toBe(String(Math.floor(maxTurns * 0.7)));
    for (const fact of [`${maxTurns} turns`, "schema checks", "web (web_search)", "provider's dashboard"])
      expect(run.stderr).toContain(fact);
    expect(run.stderr).not.toContain("warning");
  });

  test("a dry run prints a sidecar whose RPCs stay in the pod and whose probes outlast a silent MCP server", async () => {
    const tools = [{ name: "crm", type: "mcp", command: "node", timeout_ms: 200_000 }];
    const run = await deploy("run", { ...BASE, name: "On", tools, deployment: SIDECAR }, { flags: ["--dry-run"] });

    expect(run).toMatchObject({ code: 0, calls: [] });
    const objects = kubernetesObjects(run.stdout);
    expect(Object.keys(objects)).toEqual(["Deployment", "NetworkPolicy"]);
    const { initContainers, containers } = objects.Deployment.spec.template.spec;
    const [sidecar] = initContainers;
    const probe = { httpGet: { path: "/health", port: "admin" } };
    expect(sidecar).toMatchObject({ image, restartPolicy: "Always", startupProbe: probe, livenessProbe: probe });
    expect(sidecar.startupProbe.periodSeconds * sidecar.startupProbe.failureThreshold).toBeGreaterThan(200);
    expect(sidecar.readinessProbe).toBeUndefined();
    expect(sidecar.env[0]).toEqual({ name: "ONETURN_LISTEN", value: expect.stringMatching(/^unix:/) });
    expect(containers[0].image).toBe("worker:3");
    expect(containers[0].env.map(({ value }) => value)).toEqual([sidecar.env[0].value, "goals"]);
  });

  test("external ingress opens the Service and warns, and a failing kubectl fails the command", async () => {
    const run = await deploy("run", { ...BASE, deployment: { image, ingress_external: true } }, { exitCode: 3 });

    const objects = kubernetesObjects(run.calls[0].file);
    expect(objects.Service.spec.type).toBe("LoadBalancer");
    expect(objects.NetworkPolicy.spec.ingress.map(({ from }) => from?.length)).toEqual([undefined, 1]);
    expect(run).toMatchObject({ code: 1, stderr: expect.stringMatching(/OPEN TO THE INTERNET.*exit code 3/s) });
  });

  test("a Container App is internal, has 1 CPU and 2 GiB, and fits Azure's published type", async () => {
    const run = await deploy("run", { ...BASE, model: { provider: "azure_openai", name: "d" }, deployment: AZURE });

    const [{ argv, file }] = run.calls;
    expect(argv.slice(0, 5)).toEqual([
      "az",
      "containerapp",
      "create",
      "--name=renewals-agent",
      "--resource-group=agents",
    ]);
    const { properties, ...resource } = parse(file, { version: "1.1" });
    expect(properties.configuration.ingress.external).toBe(false);
    expect(properties.template.containers[0].resources).toEqual({ cpu: 1, memory: "2Gi" });
    expect(properties.configuration.secrets.map(({ keyVaultUrl }) => keyVaultUrl)).toEqual(
      ["oneturn-auth-tokens", "oneturn-state-keys", "azure-openai-api-key", "azure-openai-endpoint"].map(
        (name) => `https://vault.example/secrets/${name}`,
      ),
    );
    expect(run.stderr).toMatch(/^traces +none$/m);

    // The SDK's type has the keys of `properties` at its top level.
    const type = 'import("@azure/arm-appcontainers").ContainerApp';
    const misspelt = { ...resource, configuration: { ingress: { targetPorts: 1 } } };
    expect(typeErrors(type, { ...resource, ...properties }, misspelt)).toEqual([
      expect.stringContaining("targetPorts"),
    ]);
  });

  test.each([
    [{ deployment: { ...AZURE, cpu: 1, memory_mib: 1024 } }, "2048 MiB for each core"],
    [{ deployment: { ...SIDECAR, ingress_external: true } }, "a sidecar has no RPC port"],
    [{ deployment: { target: "kubernetes_sidecar" } }, "deployment.worker: is required"],
    [{ deployment: { azure } }, "does not apply to kubernetes"],
    [{ deployment: { min_replicas: 3, max_replicas: 2 } }, "must not be above max_replicas"],
    [{ deployment: { image: "--privileged" } }, "deployment.image"],
    [{ deployment: { security_profile: "hardened" } }, "is deferred"],
    [{ deployment: { env: { CRM_TOKEN: "abc" } } }, "would write a secret"],
    [{ deployment: { env: { NOTE: variable("OPENAI_API_KEY") } } }, "a credential of your environment"],
    [{ deployment: { env: { ONETURN_LISTEN: ":1" } } }, "is set by the manifest"],
    [{ model: { ...BASE.model, api_key: KEY } }, "spells out a key"],
  ])("refuses %j", (keys, message) => {
    const load = () => loadPlan(agentFile({ ...BASE, ...keys }), { OPENAI_API_KEY: KEY });
    expect(load).toThrow(message);
    expect(load).not.toThrow(KEY);
  });
});

describe("deploy build", () => {
  test("copies what the agent refers to, and nothing private", async () => {
    const agent = {
      ...BASE,
      instructions: { file: "prompts/main.md" },
      embedding_provider: { provider: "openai", name: "text-embedding-3-small" },
      tools: [
        fn("tools/greet.ts"),
        { name: "tone", type: "skill", path: "skills/tone" },
        { name: "faq", type: "vectorstore", source: "docs" },
      ],
      test_cases: [{ name: "greets", request: "request.yaml", expected_tools: ["greet"] }],
      deployment: { include: ["data"] },
    };
    const wanted = {
      ".oneturn/faq.index": "index",
      "data/rates.bin": "1",
      "docs/faq.md": "Answers.",
      "package-lock.json": "{}",
      "package.json": '{ "dependencies": { "@team/words": "1.0.0" } }',
      "prompts/main.md": "Help.",
      "request.yaml": conversation(),
      "skills/tone/SKILL.md": "---\ndescription: Sets the tone.\n---\nBe kind.",
      "tools/greet.ts": `import type { T } from "../../types.ts"; // require("gone")
        import "node:fs"; export { greet } from "./lib/words.js";`,
      "tools/lib/words.ts": 'export const greet = () => import("@team/words/en");',
    };
    const pem = `-----BEGIN ${"PRIVATE"} KEY-----`;
    const unwanted = { ".env": KEY, ".git/HEAD": "x", "notes.md": "x", "data/.env": KEY, "data/prod.env": KEY };

    const { files, needs } = await contextOf(agent, { ...wanted, ...unwanted, "docs/account.json": `["${pem}"]` });

    expect(files).toEqual([...Object.keys(wanted), "agent.yaml"].sort());
    expect([...needs.leftOut]).toEqual(["data/prod.env", "docs/account.json"]);
  });

  test.each([
    [mcp("node", "server.js"), "no", "no", ["server.js"]],
    [mcp("npx", "-y", "some-server", "/tmp"), "no", "yes", []],
    [mcp("./server.py"), "yes", "no", ["requirements.txt", "server.py"]],
  ])("%j gets Python: %s, and npx: %s", async (keys, python, npx, copied) => {
    const beside = { "server.js": "", "server.py": "#!/usr/bin/env python3\n", "requirements.txt": "mcp" };
    const { context, files } = await contextOf({ ...BASE, ...keys }, beside);
    expect(read(join(context, "Dockerfile"))).toContain(`ARG PYTHON=${python}\nARG NPX=${npx}\n`);
    expect(files).toEqual(["agent.yaml", ...copied]);
  });

  test.each([
    [() => ({ instructions: { file: "../outside.md" } }), "lies outside the agent's folder"],
    [() => ({ instructions: { file: "link.md" } }), "link.md links to"],
    [(folder) => ({ instructions: { file: join(folder, "inside.md") } }), "write its paths relative"],
    [() => mcp("node", "--env-file", ".env"), ".env may hold secrets"],
    [() => mcp("deno"), "the image has no deno"],
    [() => ({ tools: [fn("greet.ts")] }), "imports left-pad: add it to the dependencies"],
  ])("refuses an agent that its image could not run (%#)", async (keysIn, message) => {
    const inside = { "a/inside.md": "Help.", "a/.env": KEY, "a/greet.ts": 'import "left-pad";' };
    const folder = join(folderWith({ "outside.md": "Help.", ...inside }), "a");
    symlinkSync("../outside.md", join(folder, "link.md"));
    writeFileSync(join(folder, "agent.yaml"), JSON.stringify({ ...BASE, ...keysIn(folder) }));

    await expect(writeContext(loadPlan(join(folder, "agent.yaml"), {}))).rejects.toThrow(message);
    expect(existsSync(join(folder, ".oneturn/deploy/agent"))).toBe(false);
  });

  test("an installed package builds the image without a credential, or says that Docker is not running", async () => {
    const installed = folderWith();
    for (const name of ["package.json", ...JSON.parse(read("package.json")).files])
      cpSync(name, join(installed, name), { recursive: true });
    const { PATH, calls } = fakePrograms();
    const file = agentFile({ ...BASE, deployment: { image } });

    execFileSync(process.execPath, [join(installed, "dist/oneturn.js"), "deploy", "build", file], { env: { PATH } });

    const context = expect.stringMatching(/\.oneturn\/deploy\/agent$/);
    expect(calls().at(-1).argv).toEqual(["docker", "build", "--tag", image, context]);
    const stopped = await deploy("build", file, { exitCode: 1 });
    expect(stopped).toMatchObject({ code: 0, calls: [{ argv: ["docker", "info"] }] });
    expect(stopped.stderr).toContain("no image was built");
  });

  test.runIf(process.platform === "linux")(
    "the image's layout serves a turn as non-root on a read-only root",
    async () => {
      const greet = `import { writeFileSync } from "node:fs";
      const write = (path: string) => { try { writeFileSync(path, ""); return "ok"; } catch (error) { return error.code; } };
      export const greet = () => [process.getuid(), ...["/x", "/agent/x", "/opt/oneturn/x", "/tmp/x"].map(write)].join();`;
      const script = { replies: [{ tool_calls: [{ name: "greet", arguments: {} }] }, { text: "Served." }] };
      const agent = { ...SCRIPTED, tools: [fn("greet.ts")] };
      const { context } = await contextOf(agent, { "greet.ts": greet, "script.yaml": script });
      const dockerfile = read(join(context, "Dockerfile"));
      const line = (keyword) => new RegExp(`^${keyword} (.*)`, "m").exec(dockerfile)![1];
      const [uid, gid] = line("USER").split(":");
      const { spec } = kubernetesObjects(read("deploy/kubernetes/sidecar.yaml")).Deployment.spec.template;
      const listen = spec.initContainers[0].env[0].value;
      const sockets = folderWith();
      const node = dirname(dirname(process.execPath));
      const variables = [...line("ENV").split(" "), `ONETURN_LISTEN=${listen}`, `PATH=${node}/bin`];
      const args = [
        ["--unshare-all", "--die-with-parent", "--as-pid-1", "--uid", uid, "--gid", gid, "--clearenv"],
        ["--dev", "/dev", "--tmpfs", "/tmp", "--bind", sockets, dirname(listen.slice("unix:".length))],
        ["/usr", "/lib", "/lib64", node].flatMap((path) => ["--ro-bind-try", path, path]),
        [...dockerfile.matchAll(/^COPY (\w+\/) (\S+)/gm)].flatMap(([, from, to]) => [
          "--ro-bind",
          join(context, from),
          to,
        ]),
        variables.flatMap((pair) => ["--setenv", ...pair.split("=")]),
        ["--proc", "/proc", "--remount-ro", "/", "--chdir", line("WORKDIR")],
        [...JSON.parse(line("ENTRYPOINT")), ...JSON.parse(line("CMD"))],
      ];
      const child = spawn("bwrap", args.flat(), { stdio: ["ignore", "pipe", "inherit"] });
      onTestFinished(() => void child.kill("SIGKILL"));
      await once(child, "spawn");
      const logs: any[] = [];
      for await (const text of createInterface(child.stdout))
        if (logs.push(JSON.parse(text)) && logs.at(-1).msg === "ready") break;
      expect(logs.at(-1)).toMatchObject({ msg: "ready", listen, admin_listen: "0.0.0.0:7412" });

      const dispatcher = new Agent({ connect: { socketPath: join(sockets, "rpc.sock") } });
      const { body } = await request("http://localhost/oneturn.v1.AgentRuntimeService/Run", {
        dispatcher,
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(conversation()),
      });

      const result = await body.text();
      await dispatcher.close();
      expect(result).toContain("Served.");
      expect(result).toContain("10001,EROFS,EROFS,EROFS,ok");
    },
  );
});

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
