import "./src/cli/serve/no-telemetry.ts";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    testTimeout: 60_000,
    // Vitest leaves one core unused by default, which on two cores runs the files one at a time.
    maxWorkers: "100%",
    // Loading the source afresh for each file would take longer than the tests.
    isolate: false,
    projects: [
      {
        extends: true,
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            // Whatever .dev.vars says.
            miniflare: { bindings: { PLAYER_NAME: "Jon" } },
          }),
        ],
        test: {
          name: "workers",
          include: [mode === "record" ? "test/fixtures/record.ts" : "test/worker/**/*.test.ts"],
        },
      },
      { extends: true, test: { name: "node", include: ["test/{engine,scripts}/**/*.test.ts"] } },
    ],
  },
}));
