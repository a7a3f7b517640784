// Builds dist/: each entry point as an ES module that imports nothing from outside the folder, with its types.
import { execSync } from "node:child_process";
import { build } from "vite";

await build({
  configFile: false,
  logLevel: "warn",
  build: {
    outDir: "dist",
    target: "es2022",
    // Users' bundlers minify. Left readable, it gives stack traces that mean something.
    minify: false,
    license: { fileName: "THIRD-PARTY-LICENSES.md" },
    lib: {
      formats: ["es"],
      entry: {
        index: "src/index.ts",
        canvas: "src/canvas/index.ts",
        tiled: "src/tiled/index.ts",
        worker: "src/worker/index.ts",
      },
    },
    rolldownOptions: { output: { entryFileNames: "[name].js", chunkFileNames: "shared/[name].js" } },
  },
});

execSync("tsc --project tsconfig.library.json", { stdio: "inherit" });
