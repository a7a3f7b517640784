import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatSection, type Section } from "./section.ts";

/** Replaces what lies between a section's markers, or adds the section at the end. The rest of the page is kept. */
function withSection(page: string, name: string, title: string, content: string): string {
  const [open, close] = [`<!-- bench:${name} -->`, `<!-- /bench:${name} -->`];
  const [start, end] = [page.indexOf(open), page.indexOf(close)];
  const block = `${open}\n\n${content}\n\n`;
  if (start < 0 && end < 0) return `${page.trimEnd()}\n\n## ${title}\n\n${block}${close}\n`;
  if (start < 0 || end < start) throw new Error(`performance.md needs ${open}, then ${close}`);
  return page.slice(0, start) + block + page.slice(end);
}

/** Writes sections into `folder`/performance.md, with `caption` under the first. `suffix` sets one host's apart. */
export function writeDocs(folder: string, sections: readonly Section[], caption: string, suffix: string): void {
  const path = join(folder, "performance.md");
  let page = existsSync(path) ? readFileSync(path, "utf8") : "# Performance\n";
  for (const section of sections) {
    const parts = [formatSection(section)];
    if (section === sections[0]) parts.push(caption);
    if (section.chart) {
      const file = `performance${suffix}.svg`;
      writeFileSync(join(folder, file), section.chart);
      parts.unshift(`![Bars of the times in the table below](${file})`);
    }
    page = withSection(page, section.name + suffix, section.title, parts.join("\n\n"));
  }
  writeFileSync(path, page);
}
