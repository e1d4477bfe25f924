/** Moves the first script and stylesheet into the page, so that the join form costs one request. */

import { createHash } from "node:crypto";
import type { Plugin, Rolldown } from "vite";

/** At the site's root, so that the relative addresses in the script hold in the page too. */
export const ENTRY = "entry.js";

/** Nothing can import an inline module, so it leaves its exports here. They are copies: none may be reassigned. */
const EXPORTS = "globalThis.planchistes";

export function inlineEntry(): Plugin[] {
  let stylesheet: string;
  return [
    {
      name: "inline-entry:stylesheet",
      enforce: "post",
      // Before Vite lists the stylesheets that each import must fetch.
      generateBundle(_, bundle) {
        // The game's styles come along: they repeat much of the first ones, and so weigh less here than in a file.
        stylesheet = ["index", "game"].map((name) => takeStyles(bundle, name)).join("");
      },
    },
    {
      name: "inline-entry:script",
      generateBundle: {
        order: "post",
        handler(_, bundle) {
          const script = sharingExports(take(bundle, ENTRY).trim());
          for (const file of Object.values(bundle)) if (file.type === "chunk") file.code = readingExports(file.code);
          const page = pageIn(bundle);
          page.source = holding(page.source.toString(), stylesheet, script);
        },
      },
    },
  ];
}

export function pageIn(bundle: Rolldown.OutputBundle): Rolldown.OutputAsset {
  const page = bundle["index.html"];
  if (page?.type !== "asset") throw new Error("index.html was not built");
  return page;
}

function takeStyles(bundle: Rolldown.OutputBundle, chunkName: string): string {
  const chunk = Object.values(bundle).find((file) => file.type === "chunk" && file.name === chunkName);
  const sheets = chunk?.viteMetadata?.importedCss;
  if (!sheets?.size) throw new Error(`the styles of ${chunkName} were not built`);
  const styles = [...sheets].map((name) => take(bundle, name).trim()).join("");
  sheets.clear();
  return styles;
}

/** Removes a file from the site, and returns its text. */
function take(bundle: Rolldown.OutputBundle, name: string): string {
  const file = bundle[name];
  if (!file) throw new Error(`${name} was not built`);
  const text = file.type === "chunk" ? file.code : file.source.toString();
  delete bundle[name];
  return text;
}

/** `export{a as b}` becomes `EXPORTS={b:a}`. */
function sharingExports(script: string): string {
  if (/\bimport[{"]/.test(script)) throw new Error("the first script must be one file");
  const [statement, names] = /export\{([^}]+)\};$/.exec(script) ?? [];
  if (!statement || !names) throw new Error("the first script doesn't end with its exports");
  return `${script.slice(0, -statement.length)}${EXPORTS}={${names.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1")}};`;
}

/** `import{b as c}from"../entry.js"` becomes `const{b:c}=EXPORTS`. */
function readingExports(chunk: string): string {
  const rewritten = chunk.replace(
    new RegExp(`import(?:\\{([^}]+)\\}from)?"\\.\\./${ENTRY}";`, "g"),
    (_, names: string = "") => `const{${names.replaceAll(" as ", ":")}}=${EXPORTS};`,
  );
  if (rewritten.includes(ENTRY)) throw new Error("a chunk still asks for the first script");
  return rewritten;
}

/** The page's own policy lets these two run, and no other inline code. `infra/headers.py` has the rest of the policy. */
function holding(page: string, stylesheet: string, script: string): string {
  if (/<\/(script|style)|<!--/i.test(stylesheet + script)) throw new Error("inline code would end its own tag");
  const hash = (code: string) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
  const policy = `script-src 'self' ${hash(script)}; style-src 'self' ${hash(stylesheet)}`;
  const tags = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    `<style>${stylesheet}</style>`,
    `<script type="module">${script}</script>`,
  ];
  const [head, body] = page.replace(/<script .*<\/script>|<link rel="stylesheet".*>/g, "").split(/\s*<\/head>/);
  return `${head}${tags.join("")}</head>${body}`;
}
