import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/package/*.package.ts"],
    globalSetup: "test/package/pack.ts",
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
