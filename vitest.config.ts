import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts"],
    // `npm test` runs the tests without this tag, and `npm run test:slow` those with it.
    // Some of them send thousands of cases to a real server, which takes minutes on a busy machine.
    tags: [
      { name: "slow", description: "Further variants, other runtimes and slow real parts", timeout: 600_000 },
    ],
    // Files share a worker's loaded modules, which saves a third of the time. So a test must undo what it stubs.
    isolate: false,
    // Most tests start real processes, which take their time on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // They also spend much of their time waiting, so even two cores have room for three.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    // Built packages find their workers by path, so Node must load them as users' programs do.
    server: { deps: { external: [/\/(packages|apps)\/[^/]+\/dist\//] } },
  },
});
