import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { minifySync, transformWithOxc, type Plugin, type Rolldown } from "vite";
import { pageIn } from "./inline-entry.ts";

/** The game and its lobby, with their pictures, must open offline after a single visit. */
const FIRST_VISIT = /^assets\/((game|lobby)-|cards-.*\.svg$|.*\.woff2$)/;

/** Emits sw.js, which knows the release and its files. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const release = createHash("sha256").update(pageIn(bundle).source).digest("hex").slice(0, 12);
        const { shell, ...rest } = filesToKeep(bundle);
        const list = this.getFileName(
          this.emitFile({ type: "asset", name: "rest.json", source: JSON.stringify(rest) }),
        );
        const constants = Object.entries({ SHELL: shell, REST: `/${list}`, RELEASE: release });
        const declarations = constants.map(([name, value]) => `const ${name} = ${JSON.stringify(value)};`).join("");
        const source = readFileSync(new URL("../worker/sw.ts", import.meta.url), "utf8");
        const { code } = await transformWithOxc(source, "sw.ts");
        const minified = minifySync("sw.js", declarations + code, { module: true });
        this.emitFile({ type: "asset", fileName: "sw.js", source: minified.code });
      },
    },
  };
}

/** Few phones show the television, so its files are in no list, and are kept once they are used. */
function filesToKeep(bundle: Rolldown.OutputBundle) {
  const shell = Object.values(bundle)
    .filter(({ fileName }) => FIRST_VISIT.test(fileName))
    .flatMap((file) => [file.fileName, ...(file.type === "chunk" ? file.imports : [])]);
  if (!shell.some((name) => name.startsWith("assets/game-"))) throw new Error("the game's chunk was not built");
  const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
  const paths = (belongs: (name: string) => boolean) => assets.filter(belongs).map((name) => `/${name}`);
  return {
    shell: ["/", ...paths((name) => shell.includes(name))],
    french: paths((name) => !shell.includes(name) && !/\/(english|Television)-/.test(name)),
    english: paths((name) => name.includes("/english-")),
  };
}
