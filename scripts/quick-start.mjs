// An esbuild plugin that keeps code which oneturn never runs out of its start.
import { isBuiltin } from "node:module";
import { join } from "node:path";

const FROM_SDK = /node_modules[\\/]@openai[\\/]agents-/;

export const quickStart = {
  name: "quick-start",
  setup(bundler) {
    const replace = (filter, namespace, applies, contents) => {
      bundler.onResolve({ filter }, (found) =>
        found.namespace === "file" && applies(found) ? { path: found.path, namespace } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: contents(path) }));
    };

    // oneturn has its own connections to providers and MCP servers, so the SDK never calls these clients.
    replace(
      /^(@modelcontextprotocol\/|openai$)/,
      "unused",
      ({ importer }) => FROM_SDK.test(importer),
      () => "module.exports = {};",
    );
    // zod's messages in fifty languages. It imports the English ones by themselves.
    replace(
      /\/locales\/index\.js$/,
      "locales",
      ({ importer }) => /node_modules[\\/]zod[\\/]/.test(importer),
      () => "export {};",
    );
    // Importing a built-in module loads all that it could ever need, such as fetch for node:http. Requiring it does not.
    replace(
      /^[a-z_:/0-9]+$/,
      "builtin",
      ({ path, kind }) => kind === "import-statement" && isBuiltin(path),
      (path) => `module.exports = require("${path}");`,
    );

    // The SDK's modules do nothing on import that oneturn wants, so those that it does not use can be left out.
    bundler.onResolve({ filter: /^\.\.?\/.*\.mjs$/ }, ({ importer, path, resolveDir }) =>
      FROM_SDK.test(importer) ? { path: join(resolveDir, path), sideEffects: false } : undefined,
    );
  },
};
