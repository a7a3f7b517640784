// Installs the package as a stranger would, outside the checkout, and uses it in each way that the manual offers.
import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer as createHttpServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import type { Browser } from "playwright-core";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../browser/chromium.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "carom-package-"));
const clone = join(scratch, "clone");
const INSTALL_TIMEOUT = 600_000;

// npm hands its own settings down to a script, and the test runner sets NODE_ENV. A stranger's shell has neither.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV)/.test(name)),
);

async function run(cwd: string, command: string, ...args: string[]) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

const tool = (name: string) => join(ROOT, "node_modules/.bin", name);
const linesOf = (text: string) => text.split("\n");
const viteIn = (root: string) => ({ root, configFile: false, logLevel: "error" }) as const;

/** The disc falls 10 m, bounces at restitution 0.75, and has stopped bouncing by the tenth second. */
function expectExampleOutput(lines: string[]) {
  const [time, impulse] = lines[0].split(" ").map(Number);
  expect(time).toBeCloseTo(Math.SQRT2, 6);
  expect(impulse).toBeCloseTo(1.75 * (Math.PI / 4) * Math.sqrt(200), 3);
  expect(lines.length).toBeGreaterThan(10);
  expect(Number(lines.at(-1))).toBeCloseTo(0.5, 2);
}

let browser: Browser;
let tarball: string;

async function expectExampleAt(url: string) {
  const page = await browser.newPage();
  const lines: string[] = [];
  page.on("console", (message) => void (message.type() !== "debug" && lines.push(message.text())));
  page.on("pageerror", (error) => lines.push(error.message));
  await page.goto(url);
  await expect.poll(() => lines.at(-1), { timeout: 30_000 }).toMatch(/^[\d.]+$/);
  await page.close();
  expectExampleOutput(lines);
}

// A repository of the checkout as it stands, so that work not yet committed is tested too.
beforeAll(async () => {
  for (const file of (await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split(
    "\0",
  )) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  }
  await run(clone, "git", "init");
  await run(clone, "git", "add", ".");
  await run(
    clone,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "-qm",
    "Test",
  );
  symlinkSync(join(ROOT, "node_modules"), join(clone, "node_modules"));
  tarball = join(scratch, linesOf(await run(clone, "npm", "pack", "--pack-destination", scratch)).at(-1));
  browser = await launchChromium();
}, INSTALL_TIMEOUT);

afterAll(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true });
});

test("publint finds nothing to say", async () => {
  expect(await run(scratch, tool("publint"), "run", tarball, "--strict")).toContain("All good");
});

test("the types are right for every way of resolving ES modules", async () => {
  expect(await run(scratch, tool("attw"), tarball, "--profile", "esm-only")).toContain("carom/worker");
});

describe.each([
  ["tarball", () => tarball],
  ["git", () => `git+${pathToFileURL(clone)}`],
])("installed from %s", (name, source) => {
  const project = join(scratch, name);

  beforeAll(async () => {
    cpSync(new URL("consumer", import.meta.url), project, { recursive: true });
    writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
    await run(project, "npm", "install", "--prefer-offline", source());
  }, INSTALL_TIMEOUT);

  test("it brings no other package, and carries the licences of what it bundles", () => {
    expect(readdirSync(join(project, "node_modules")).filter((entry) => !entry.startsWith("."))).toEqual(["carom"]);
    const licences = readFileSync(join(project, "node_modules/carom/dist/THIRD-PARTY-LICENSES.md"), "utf8");
    for (const library of ["earcut", "fast-xml-parser", "fzstd", "valibot"]) expect(licences).toContain(library);
  });

  test("the example runs in Node", async () => {
    expectExampleOutput(linesOf(await run(project, process.execPath, "example.js")));
  });

  test("the example runs from a plain module script", async () => {
    const server = createHttpServer(async ({ url }, response) => {
      const body = await readFile(join(project, url)).catch(() => undefined);
      response
        .writeHead(body ? 200 : 404, { "content-type": url.endsWith(".js") ? "text/javascript" : "text/html" })
        .end(body);
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => void server.close());
    await expectExampleAt(`http://127.0.0.1:${server.address().port}/plain.html`);
  });

  test("the example runs under Vite's development server", async () => {
    const server = await createServer({ ...viteIn(project), server: { host: "127.0.0.1", port: 0, watch: null } });
    onTestFinished(() => server.close());
    await expectExampleAt((await server.listen()).resolvedUrls.local[0]);
  });

  test("the example runs in Vite's build", async () => {
    await build(viteIn(project));
    const server = await preview({ ...viteIn(project), preview: { host: "127.0.0.1", port: 0 } });
    onTestFinished(() => server.close());
    await expectExampleAt(server.resolvedUrls.local[0]);
  });

  test("every entry point has types, and all share one engine", async () => {
    await run(project, tool("tsc"), "entries.ts", "--strict", "--module", "nodenext", "--target", "es2022");
    expect(await run(project, process.execPath, "entries.js")).toBe("RAMP function function");
  });

  test("the optional entry points add nothing to the core's bundle", async () => {
    const bundle = async (...entries: string[]) => {
      const input = join(project, "bundle.js");
      writeFileSync(input, `export * from "carom";${entries.map((entry) => `import "carom/${entry}";`).join("")}`);
      const rolldownOptions = { input, preserveEntrySignatures: "strict" };
      const { output } = await build({ ...viteIn(project), build: { write: false, minify: false, rolldownOptions } });
      return output[0].code;
    };
    const core = await bundle();
    expect(core).toContain("WebAssembly");
    expect(core).not.toMatch(/getContext|requestAnimationFrame|postMessage|XMLParser|orthogonal|valibot|fzstd/);
    expect(await bundle("canvas", "tiled", "worker")).toBe(core);
  });
});
