import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/browser/*.browser.ts"], fileParallelism: false, testTimeout: 400_000, hookTimeout: 400_000 },
});
