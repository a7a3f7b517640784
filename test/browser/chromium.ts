import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const APT = "apt-get -o DPkg::Lock::Timeout=120";

function installed(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** The path of Chrome or Chromium: the one that CHROME_PATH names, one already installed, or one installed now. */
export function findChromium(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file`);
    return chosen;
  }
  const installers = ["npx --no-install playwright-core install --no-shell chromium"];
  if (process.getuid?.() === 0) installers.unshift(`${APT} update && ${APT} install -y chromium`);
  for (const command of installers) {
    if (!installed()) spawnSync(command, { shell: true, stdio: "inherit" });
  }
  const path = installed();
  if (path) return path;
  throw new Error(
    "The browser tests need Chrome or Chromium, and none could be installed. " +
      "Install one (on Debian: sudo apt-get install chromium), or set CHROME_PATH to its executable.",
  );
}

export function launchChromium(...flags: string[]): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic", ...flags] });
}
