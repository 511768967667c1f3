import { defineConfig } from "vitest/config";
import { readSettings } from "./settings.ts";

// Stops here, with what to set, before any test file loads.
try {
  readSettings(process.env);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

export default defineConfig({
  test: {
    include: ["tests-live/**/*.test.ts"],
    // Under vitest's own NODE_ENV, "test", the Agents SDK turns tracing off.
    env: { NODE_ENV: "production" },
    // The settings may leave a file with no cases.
    passWithNoTests: true,
    // A local server has one slot, and a hosted one has a rate limit.
    fileParallelism: false,
    reporters: ["verbose"],
    testTimeout: 300_000,
  },
});
