// The manual's files: the README, each page of docs/, their pictures, and a reference for each entry point.
import { readFileSync } from "node:fs";
import { basename, extname } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { type Rendered, renderMarkdown } from "./markdown.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const ENTRY_POINTS = ["carom", "carom/canvas", "carom/tiled", "carom/worker"];

interface Page {
  readonly name: string;
  readonly title: string;
  readonly section: "Manual" | "API reference";
  /** Where its links start from. */
  readonly path: string;
  markdown(): string | Promise<string>;
}

const read = (path: string): string => readFileSync(ROOT + path, "utf8");

/** The README leads, and the rest follow in the order of its links, so that there is one table of contents to keep. */
function topics(): Page[] {
  const [first, ...rest] = globSync(["README.md", "docs/*.md"], { cwd: ROOT }).sort();
  const links = read(first);
  const rank = (path: string): number => (links.includes(`(${path})`) ? links.lastIndexOf(`(${path})`) : links.length);
  return [first, ...rest.sort((a, b) => rank(a) - rank(b))].map((path) => {
    const text = read(path);
    const topic = basename(path, ".md");
    const title = path === first ? "Start here" : (text.match(/^# (.+)/m)?.[1].replaceAll("`", "") ?? topic);
    return { name: `${path === first ? "index" : topic}.html`, title, section: "Manual", path, markdown: () => text };
  });
}

function references(): Page[] {
  return ENTRY_POINTS.map((entry) => ({
    name: `api-${entry.replace("/", "-")}.html`,
    title: entry,
    section: "API reference",
    path: "src/",
    // On demand, because loading the compiler takes seconds.
    markdown: async () => (await import("./reference.ts")).referenceFor(entry, ROOT),
  }));
}

function contents(pages: readonly Page[], current: Page): string {
  const link = (page: Page): string =>
    `<li><a href="${page.name}"${page === current ? ' aria-current="page"' : ""}>${page.title}</a></li>`;
  return [...new Set(pages.map(({ section }) => section))]
    .map(
      (section) =>
        `<h2>${section}</h2><ul>${pages
          .filter((page) => page.section === section)
          .map(link)
          .join("")}</ul>`,
    )
    .join("");
}

function outline({ headings }: Rendered): string {
  const links = headings
    .filter(({ level }) => level === 2 || level === 3)
    .map(({ level, id, text }) => `<li class="level-${level}"><a href="#${id}">${text}</a></li>`);
  return links.length > 1 ? `<nav class="outline" aria-label="On this page"><ul>${links.join("")}</ul></nav>` : "";
}

/** Each file of the manual by name, with the function that makes it. `template` is index.html as Vite has left it. */
export function manualFiles(template: string): Map<string, () => Promise<string | Uint8Array>> {
  const pages = [...topics(), ...references()];
  const pictures = globSync("docs/**/*.{svg,png,jpg,webp,gif}", { cwd: ROOT });
  const nameOf = (picture: string): string => picture.slice("docs/".length);
  const locate = (path: string): string | undefined =>
    extname(path) === ".md"
      ? pages.find((page) => page.path === path)?.name
      : pictures.includes(path)
        ? nameOf(path)
        : undefined;

  async function render(page: Page): Promise<string> {
    const rendered = renderMarkdown(await page.markdown(), page.path, locate);
    const main = `<main class="manual">
      <a class="button to-contents" href="#contents">Contents</a>
      <article>${rendered.html}</article>
      ${outline(rendered)}
      <nav id="contents" aria-label="Manual">${contents(pages, page)}</nav>
    </main>`;
    return template
      .replace(/<title>.*<\/title>/, () => `<title>${page.title} · Carom</title>`)
      .replace(/<!--.*-->\s*<main><\/main>/, () => main);
  }

  return new Map<string, () => Promise<string | Uint8Array>>([
    ...pages.map((page) => [page.name, () => render(page)] as const),
    ...pictures.map((picture) => [nameOf(picture), async () => readFileSync(ROOT + picture)] as const),
  ]);
}
