const PREFIX = "ONETURN_LIVE_";
const REQUIRED = {
  ENDPOINT: "the model server's base URL, such as http://127.0.0.1:8080/v1",
  MODEL: "the model's name on that server",
};
const FIRST_PARTY = ["openai", "azure_openai"];

/** What the suite runs against. Nothing is read from a provider's usual variables, so no call goes out unasked. */
export function readSettings(env: NodeJS.ProcessEnv) {
  const get = (name: string) => env[PREFIX + name]?.trim() || undefined;
  const missing = Object.entries(REQUIRED).filter(([name]) => !get(name));
  if (missing.length > 0) {
    const lines = missing.map(([name, meaning]) => `  ${PREFIX}${name}: ${meaning}`);
    throw new Error(["The live suite calls a real model. Set:", ...lines, "docs/live.md lists the rest."].join("\n"));
  }
  const provider = get("PROVIDER") ?? "openai_compatible";
  const shared = { provider, endpoint: get("ENDPOINT"), api_key: get("API_KEY") };
  const isFirstParty = FIRST_PARTY.includes(provider);
  const apis = get("API")?.split(/\s*,\s*/) ?? [isFirstParty ? "responses" : "chat_completions"];
  const embeddingModel = get("EMBEDDING_MODEL");
  if (get("EMBEDDING_ENDPOINT") && !embeddingModel)
    throw new Error(`${PREFIX}EMBEDDING_ENDPOINT needs ${PREFIX}EMBEDDING_MODEL.`);
  const contextTokens = get("CONTEXT_TOKENS");
  if (contextTokens && !/^[1-9]\d*$/.test(contextTokens))
    throw new Error(`${PREFIX}CONTEXT_TOKENS must be a whole number of tokens.`);
  return {
    apis,
    // Greedy sampling makes a run repeat, and a cap stops a small model that loops. Neither suits OpenAI's reasoning models.
    model: { ...shared, name: get("MODEL"), ...(!isFirstParty && { temperature: 0, max_tokens: 150 }) },
    embedding: embeddingModel && {
      ...shared,
      name: embeddingModel,
      endpoint: get("EMBEDDING_ENDPOINT") ?? shared.endpoint,
    },
    contextTokens: Number(contextTokens ?? 0),
    hasHostedTools: isFirstParty && apis.includes("responses"),
    hasTraceUpload: provider === "openai",
    vectorStoreId: get("VECTOR_STORE_ID"),
    mcpUrl: get("MCP_URL"),
  };
}
