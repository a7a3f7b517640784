import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      // Tests run on the kernel's debug build, whose assertions trap.
      { find: /^.*\/generated\/release\.ts$/, replacement: here("src/generated/debug.ts") },
      { find: /^carom$/, replacement: here("src/index.ts") },
      { find: /^carom\/(\w+)$/, replacement: here("src/$1/index.ts") },
    ],
  },
  test: { include: ["test/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 180_000 },
});
