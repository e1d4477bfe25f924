import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { cardSprite } from "./build/card-sprite.ts";
import { CHUNKS } from "./build/chunks.ts";
import { ENTRY, inlineEntry } from "./build/inline-entry.ts";
import { preloader } from "./build/preloader.ts";
import { serviceWorker } from "./build/service-worker.ts";

const wireTypes = readFileSync(new URL("src/protocol.ts", import.meta.url));

export default defineConfig({
  define: { WIRE_SHAPE: JSON.stringify(createHash("sha256").update(wireTypes).digest("hex").slice(0, 8)) },
  // `h(…)` compresses better than the automatic runtime's `jsx(…, { children })`.
  oxc: {
    jsx: { runtime: "classic", pragma: "_h", pragmaFrag: "_Fragment" },
    jsxInject: 'import { h as _h, Fragment as _Fragment } from "preact"',
  },
  plugins: [cardSprite(), preloader(), inlineEntry(), serviceWorker()],
  build: {
    outDir: "../infra/local/site",
    emptyOutDir: true,
    target: ["es2022", "safari15.4"],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false, resolveDependencies: (_, files) => files.filter((file) => file !== ENTRY) },
    rolldownOptions: { output: { entryFileNames: ENTRY, codeSplitting: { groups: CHUNKS } } },
  },
});
