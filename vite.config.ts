import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { defineConfig } from "vite";
import { chrome } from "./site/chrome.ts";
import { manual } from "./site/manual/plugin.ts";

const root = fileURLToPath(new URL("site", import.meta.url));

export default defineConfig({
  root,
  base: "./",
  appType: "mpa",
  clearScreen: false,
  plugins: [chrome(), manual()],
  resolve: { tsconfigPaths: true },
  // The scan for dependencies does not read this from tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  server: { host: "127.0.0.1" },
  worker: { format: "es" },
  build: {
    rolldownOptions: { input: globSync("**/index.html", { cwd: root, ignore: "dist", absolute: true }) },
  },
});
