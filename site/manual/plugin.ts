import { readFileSync } from "node:fs";
import { extname } from "node:path";
import type { Plugin } from "vite";
import { manualFiles } from "./pages.ts";

const TEMPLATE = "manual/index.html";
const TYPES: Record<string, string> = { ".html": "text/html", ".svg": "image/svg+xml" };

/** Writes the manual as plain pages that need no script. The dev server renders a page afresh at each request. */
export function manual(): Plugin {
  return {
    name: "carom-manual",
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const template = bundle[TEMPLATE];
        if (template?.type !== "asset") return;
        for (const [name, render] of manualFiles(String(template.source))) {
          if (name === "index.html") template.source = await render();
          else this.emitFile({ type: "asset", fileName: `manual/${name}`, source: await render() });
        }
      },
    },
    configureServer(server) {
      server.middlewares.use(async (request, response, next) => {
        const name = request.url?.match(/^\/manual\/([^?]*)/)?.[1].replace(/^$/, "index.html");
        if (name === undefined) return next();
        try {
          const source = readFileSync(`${server.config.root}/${TEMPLATE}`, "utf8");
          const render = manualFiles(await server.transformIndexHtml(`/${TEMPLATE}`, source)).get(name);
          if (!render) return next();
          const content = await render();
          response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream").end(content);
        } catch (error) {
          next(error);
        }
      });
    },
  };
}
