import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { marked, type Tokens } from "marked";
import { globSync } from "tinyglobby";
import { expect, it, onTestFinished } from "vitest";

it("every TypeScript snippet of the README and the manual compiles, each as a module of its own", () => {
  mkdirSync("node_modules/.cache", { recursive: true });
  const folder = mkdtempSync("node_modules/.cache/snippets-");
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const files = globSync(["README.md", "docs/*.md"]).flatMap((page) =>
    marked
      .lexer(readFileSync(page, "utf8"))
      .filter((token) => token.type === "code" && token.lang === "ts")
      .map(({ text }: Tokens.Code, index) => {
        // A snippet that others import names its file in its first line.
        const name = text.match(/^\/\/ ([\w-]+\.ts)\b/)?.[1] ?? `snippet-${index + 1}.ts`;
        const file = `${basename(page, ".md")}/${name}`;
        mkdirSync(dirname(join(folder, file)), { recursive: true });
        writeFileSync(join(folder, file), text);
        return file;
      }),
  );
  expect(files.length).toBeGreaterThan(5);

  const compilerOptions = { moduleDetection: "force", noUnusedLocals: false, noUnusedParameters: false };
  const include = ["../../../test/manual/context.d.ts"];
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ extends: "../../../tsconfig.json", compilerOptions, files, include }),
  );
  const { stdout, status } = spawnSync(`npx tsc -p ${folder}`, { shell: true, encoding: "utf8" });
  expect(stdout.replaceAll(`${folder}/`, "")).toBe("");
  expect(status).toBe(0);
});
