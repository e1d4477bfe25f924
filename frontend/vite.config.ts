import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { cardSprite } from "./build/card-sprite.ts";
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
    rolldownOptions: {
      // Few files, since on a poor network each costs a round trip. A group takes along what it imports, unless an earlier one has it.
      output: {
        codeSplitting: {
          groups: [
            { name: "app", tags: ["$initial"] },
            { name: "game", test: /screens\/OpenGame\.tsx/ },
            { name: "check", test: /ui\/Check\.tsx/ },
            { name: "qr", test: /QrCode|uqr/ },
            { name: "narration-shared", test: /words\/narration\/profile\.ts|play\/placeholder\.ts/ },
            { name: "narration", test: /words\/narration\/lines\.ts|play\/(narration\.ts|Colour\.tsx)/ },
            { name: "rules", test: /tabs\/Rules\.tsx/ },
            { name: "tabs", test: /screens\/tabs\// },
            { name: "desk", test: /screens\/desk\// },
            { name: "english-rare", test: /(rare-problems|commands|privacy|rules)\.en\.ts/ },
            { name: "english", test: /words\/(common|entrance|play)\/.*\.en\.ts/ },
            { name: "english-tabs", test: /words\/tabs\/.*\.en\.ts/ },
            { name: "english-desk", test: /words\/desk\/.*\.en\.ts/ },
          ],
        },
      },
    },
  },
});
