import { posix } from "node:path";
import hljs from "highlight.js/lib/core";
import bash from "highlight.js/lib/languages/bash";
import json from "highlight.js/lib/languages/json";
import plaintext from "highlight.js/lib/languages/plaintext";
import typescript from "highlight.js/lib/languages/typescript";
import xml from "highlight.js/lib/languages/xml";
import { Marked } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";

for (const [name, language] of Object.entries({ bash, json, plaintext, typescript, xml })) {
  hljs.registerLanguage(name, language);
}
hljs.registerAliases("js", { languageName: "typescript" });

export interface Rendered {
  readonly html: string;
  /** `text` is HTML. */
  readonly headings: readonly { readonly level: number; readonly id: string; readonly text: string }[];
}

/** Gives the address in the manual of a file of the repository, or nothing if the manual lacks it. */
export type Locate = (path: string) => string | undefined;

/** Renders Markdown that lies at `path` in the repository. A link to a file outside the manual is left as its text. */
export function renderMarkdown(markdown: string, path: string, locate: Locate): Rendered {
  function relocate(href: string): string | undefined {
    if (/^(\w+:|#)/.test(href)) return href;
    const [file, anchor] = href.split(/(?=#)/);
    const address = locate(posix.join(posix.dirname(path), file));
    return address && address + (anchor ?? "");
  }
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if (token.type === "link" || token.type === "image") token.href = relocate(token.href) ?? "";
    },
    renderer: {
      link({ href, tokens }) {
        return href === "" && this.parser.parseInline(tokens);
      },
      code({ text, lang = "" }) {
        const [language] = lang.split(" ");
        const { value } = hljs.highlight(text, { language: hljs.getLanguage(language) ? language : "plaintext" });
        return `<pre><code>${value}</code></pre>\n`;
      },
    },
  });
  const html = marked.parse(markdown, { async: false });
  return { html, headings: getHeadingList() };
}
