import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // The examples import the package by name, as an author's code does.
  resolve: {
    alias: {
      "parlour-bot/testing": new URL("src/library/testing.ts", import.meta.url).pathname,
      "parlour-bot": new URL("src/library/index.ts", import.meta.url).pathname,
    },
  },
  test: {
    include: ["test/**/*.test.ts", "examples/*.test.ts"],
    // It needs the registry, so it has a command of its own: `npm run test:package`.
    exclude: ["test/package/**"],
    // Test files share their modules, because importing the games takes longer than most files take to run.
    // So that no file affects the next, spies and environment variables are restored around every test.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    setupFiles: ["test/support/setup.ts"],
    // Many tests spend their time waiting for a process or a server, so one more worker keeps the cores busy.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
