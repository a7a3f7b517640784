import { defineConfig } from "vite";

// In this repository "carom" is a path in tsconfig.json. A project that installs the package needs no setting.
export default defineConfig({ resolve: { tsconfigPaths: true }, server: { host: "127.0.0.1" } });
