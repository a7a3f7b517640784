import hljs from "highlight.js/lib/core";
import typescript from "highlight.js/lib/languages/typescript";
import type { VNode } from "preact";

hljs.registerLanguage("typescript", typescript);

const SOURCES = import.meta.glob<string>("./*/*.ts", {
  base: "../../scenes",
  query: "?raw",
  import: "default",
  eager: true,
});

/** `path` is relative to scenes/. */
export function Source({ path }: { path: string }): VNode {
  const html = hljs.highlight(SOURCES[`./${path}`], { language: "typescript" }).value;
  return (
    <section class="panel source" aria-label="Source">
      <h2 class="figure">scenes/{path}</h2>
      <pre dangerouslySetInnerHTML={{ __html: html }} />
    </section>
  );
}
