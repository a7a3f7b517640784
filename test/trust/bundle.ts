import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";

/** A file of this folder as one plain script, on the release kernel. Its exports are in the variable `entry`. */
export async function bundle(file: string): Promise<string> {
  const entry = fileURLToPath(new URL(file, import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    resolve: { tsconfigPaths: true },
    build: { write: false, minify: false, lib: { entry, name: "entry", formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
