import hljs from "highlight.js/lib/core";
import typescript from "highlight.js/lib/languages/typescript";
import type { VNode } from "preact";
import { sourceOf } from "./sources.ts";

hljs.registerLanguage("typescript", typescript);

export function Source({ path }: { path: string }): VNode {
  const html = hljs.highlight(sourceOf(path), { language: "typescript" }).value;
  return (
    <section class="panel source" aria-label="Source">
      <h2 class="figure">scenes/{path}</h2>
      <pre dangerouslySetInnerHTML={{ __html: html }} />
    </section>
  );
}
