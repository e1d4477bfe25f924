import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { minifySync, transformWithOxc, type Plugin } from "vite";

/** Emits sw.js, which knows the release and its files: those of a first visit, and the rest. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    enforce: "post",
    async generateBundle(_, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") throw new Error("index.html was not built");
      const html = page.source.toString();
      const pictures = Object.keys(bundle).filter((name) => /\.(svg|woff2)$/.test(name) && !name.includes("variants"));
      // The page doesn't name the files of the game and its lobby, which must open offline after a single visit.
      const game = Object.values(bundle)
        .filter(({ fileName }) => /^assets\/(game|lobby)-/.test(fileName))
        .flatMap((file) => [file.fileName, ...(file.type === "chunk" ? file.imports : [])]);
      if (!game.length) throw new Error("the game's chunk was not built");
      // A set, because a cache refuses a list that names a file twice.
      const needed = new Set([...(html.match(/assets\/[^"]+/g) ?? []), ...game, ...pictures]);
      const shell = ["", ...needed].map((name) => `/${name}`);
      const rest = Object.keys(bundle).filter((name) => name.startsWith("assets/") && !shell.includes(`/${name}`));
      const release = createHash("sha256").update(html).digest("hex").slice(0, 12);
      const source = readFileSync(new URL("../worker/sw.ts", import.meta.url), "utf8");
      const define = { SHELL: JSON.stringify(shell), REST: JSON.stringify(rest), RELEASE: JSON.stringify(release) };
      const { code } = await transformWithOxc(source, "sw.ts", { define });
      this.emitFile({ type: "asset", fileName: "sw.js", source: minifySync("sw.js", code).code });
    },
  };
}
