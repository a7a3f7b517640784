// Law F2. Node is compared with each engine in CAROM_ENGINES: by default Chromium, and in CI all three.
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../browser/chromium.ts";
import { bundle } from "./bundle.ts";
import { report } from "./same-bits-entry.ts";

const output = async (program: string, ...args: string[]) => (await promisify(execFile)(program, args)).stdout;
let script: string;
let folder: string;
let inNode: string[];

async function write(name: string, text: string) {
  await writeFile(join(folder, name), text);
  return join(folder, name);
}

/** `dump` prints; the rest keeps Firefox off the network, and lets a script run for long. */
/** JavaScriptCore's bare shell lacks what Safari and every other host adds to it. */
const ENCODER = `globalThis.TextEncoder = class {
  encodeInto(text, bytes) { for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i); }
};`;
const FIREFOX = { "browser.dom.window.dump.enabled": true, "network.dns.disabled": true, "dom.max_script_run_time": 0 };

const ENGINES = {
  async chromium() {
    const browser = await launchChromium();
    return (await browser.newPage()).evaluate<string>(`${script}; entry.report()`).finally(() => browser.close());
  },
  async firefox() {
    const preferences = Object.entries(FIREFOX).map(([name, value]) => `user_pref("${name}", ${value});`);
    await write("user.js", preferences.join("\n"));
    await write("page.js", `${script}; dump("\\n" + entry.report() + "\\n")`);
    const page = pathToFileURL(await write("page.html", '<meta charset="utf-8"><script src="page.js"></script>'));
    // Asked for a screenshot, it quits once the page has loaded.
    const options = ["--headless", "--profile", folder, "--screenshot", join(folder, "page.png")];
    return (await output("firefox-esr", ...options, page.href)).match(/^\[".*/m)?.[0];
  },
  jsc: async () => output("jsc", await write("jsc.js", `${ENCODER} ${script}; print(entry.report())`)),
};

beforeAll(async () => {
  [script, folder] = await Promise.all([bundle("same-bits-entry.ts"), mkdtemp(join(tmpdir(), "carom-bits-"))]);
  inNode = JSON.parse(
    await output(process.execPath, await write("node.cjs", `${script}; console.log(entry.report())`)),
  );
});
afterAll(() => rm(folder, { recursive: true }));

test("F2 each scene has a hash of its own", () => {
  expect(inNode.length).toBeGreaterThan(15);
  expect(new Set(inNode.map((line) => line.split(" ").at(-1))).size).toBe(inNode.length);
});

test("F2 the debug build gives the release build's hashes", () => expect(JSON.parse(report())).toEqual(inNode));

test.each((process.env.CAROM_ENGINES ?? "chromium").split(","))("F2 %s gives Node's hashes", async (engine) => {
  expect(JSON.parse(await ENGINES[engine]())).toEqual(inNode);
});
