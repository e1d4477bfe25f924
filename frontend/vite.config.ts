import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { cardSprite } from "./build/card-sprite.ts";
import { CHUNKS } from "./build/chunks.ts";
import { serviceWorker } from "./build/service-worker.ts";

const wireTypes = readFileSync(new URL("src/protocol.ts", import.meta.url));

export default defineConfig({
  define: { WIRE_SHAPE: JSON.stringify(createHash("sha256").update(wireTypes).digest("hex").slice(0, 8)) },
  plugins: [cardSprite(), serviceWorker()],
  build: {
    outDir: "../infra/local/site",
    emptyOutDir: true,
    target: ["es2022", "safari15.4"],
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
});
