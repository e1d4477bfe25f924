import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

/** Vite's own is half a kilobyte heavier, for nonces, relative sites and events that this one doesn't use. */
export function preloader(): Plugin {
  const own = fileURLToPath(new URL("../src/net/preload.ts", import.meta.url));
  return {
    name: "preloader",
    enforce: "pre",
    resolveId: (id) => (id === "\0vite/preload-helper.js" ? own : null),
  };
}
