// Apart from source.tsx, because Vite's dependency scan takes JSX for React's in a file that has a glob.
const SOURCES = import.meta.glob<string>("./*/*.ts", {
  base: "../../scenes",
  query: "?raw",
  import: "default",
  eager: true,
});

/** `path` is relative to scenes/. */
export function sourceOf(path: string): string {
  return SOURCES[`./${path}`];
}
