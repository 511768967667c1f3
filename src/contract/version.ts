import manifest from "../../package.json" with { type: "json" };

export const RUNTIME_VERSION: string = manifest.version;
