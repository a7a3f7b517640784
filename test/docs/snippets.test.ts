import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));
const pagesIn = (folder: string) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `${folder}${name}`);
const pages = ["", "docs/"].flatMap(pagesIn);

/**
 * Each `ts` block as a module, padded so that an error has the line number that it has in the page. One that starts
 * with a comment such as `// physics.ts` takes that name, so that the page's other blocks can import it.
 */
function snippetsOf(page: string) {
  const text = readFileSync(join(root, page), "utf8");
  return [...text.matchAll(/^```ts\r?\n(.*?)^```/gms)].map((match, i) => ({
    file: join(page, /^\/\/ ([\w-]+\.ts)$/m.exec(match[1])?.[1] ?? `${i}.ts`),
    code: `${"\n".repeat(text.slice(0, match.index).split("\n").length)}${match[1]}export {};\n`,
  }));
}

test("every TypeScript snippet in the README and the manual compiles", () => {
  // Inside the project, so that a snippet can import the project's dependencies.
  const cache = join(root, "node_modules/.cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "snippets-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const snippets = pages.flatMap(snippetsOf);
  expect(snippets.length).toBeGreaterThan(10);
  for (const { file, code } of snippets) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code);
  }
  const config = {
    extends: join(root, "tsconfig.json"),
    compilerOptions: { noUnusedLocals: false, noUnusedParameters: false },
    files: snippets.map(({ file }) => file),
    include: [],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));

  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: "utf8" });
  expect(stdout + stderr).toBe("");
  expect(status).toBe(0);
});
