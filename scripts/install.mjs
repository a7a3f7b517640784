// Installs a folder's locked dependencies unless they are current. Plain JavaScript: nothing is installed yet.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";

const folder = process.argv[2] ?? ".";
const modified = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  execSync("npm install --include=dev --ignore-scripts", { cwd: folder, stdio: "inherit" });
}
