import type { Plugin } from "vite";

/** The site's sections, in order. A phone drops the spans. */
const SECTIONS = {
  "falling-balls": "<span>Falling </span>Balls",
  "greedy-square": "<span>Greedy </span>Square",
  pool: "Pool",
  playground: "Playground",
  manual: "Manual",
};

const HEAD = `
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="/logo.svg">
    <link rel="stylesheet" href="/site.css">`;

/** Links are relative, so that the site works under any base path. */
function header(path: string): string {
  const home = "../".repeat(path.split("/").length - 2) || "./";
  const links = Object.entries(SECTIONS).map(([folder, name]) => {
    const current = path.startsWith(`/${folder}/`) ? ' aria-current="page"' : "";
    return `<a href="${home}${folder}/"${current}>${name}</a>`;
  });
  return `
    <header class="rail">
      <a class="wordmark" href="${home}"><img src="/logo.svg" alt="" width="26" height="26">Carom</a>
      <nav aria-label="Site">${links.join("")}</nav>
    </header>`;
}

/** Gives every page the site's styles, icon and header. */
export function chrome(): Plugin {
  return {
    name: "carom-chrome",
    transformIndexHtml: {
      order: "pre",
      handler: (html, { path }) => html.replace("<head>", `$&${HEAD}`).replace(/<body[^>]*>/, `$&${header(path)}`),
    },
  };
}
