import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Safari 15.4 and the browsers of its age, March 2022: what all had by 2021, and what they had gained since. */
const CLAIMED_BROWSERS = {
  available: 2021,
  allowSelectors: ["backdrop", "focus-visible"],
  allowPropertyValues: { "overflow-wrap": ["anywhere"], "align-content": ["start"], "align-self": ["start"] },
  // Safari 15.4 draws an outline square and ignores overscroll-behavior, and a player loses nothing by either.
  allowProperties: ["accent-color", "backface-visibility", "color-scheme", "outline", "overscroll-behavior"],
};

/** The folders of src/, each of which may import only those before it. The files at the top of screens/ join them all. */
const LAYERS = ["net", "words", "phone", "art", "ui", "state"];
const SCREENS = ["entrance", "play", "ceremony", "tabs", "desk", "television"];

const NO_MARKUP = {
  selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']",
  message: "Players' text stays text.",
};

/** By syntax, because no-restricted-imports doesn't see `import()`. A selector's pattern can't hold a slash. */
function forbidImports(folder, path) {
  const selector = `[source.value=/${path.replaceAll("/", "\\x2f")}/]`;
  const message = `${folder}/ may import only from the folders before it, in the order of eslint.config.js.`;
  return {
    files: [`src/${folder}/**/*.{ts,tsx}`],
    rules: { "no-restricted-syntax": ["error", NO_MARKUP, { selector, message }] },
  };
}

/** A path that climbs to one of these folders, or to a component that joins screens. */
const climbingTo = (folders) => `^([.][.]/)+(${[...folders.map((folder) => `${folder}/`), "[A-Z]"].join("|")})`;

export default defineConfig(
  { ignores: ["**/*.css"], ...js.configs.recommended },
  {
    files: ["src/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", CLAIMED_BROWSERS] },
  },
  {
    files: ["src/**/*.{ts,tsx}", "worker/*.ts", "build/*.ts", "*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "no-irregular-whitespace": ["error", { skipStrings: true, skipTemplates: true }],
      "@typescript-eslint/no-misused-promises": ["error", { checksVoidReturn: { attributes: false } }],
      "no-restricted-syntax": ["error", NO_MARKUP],
    },
  },
  LAYERS.map((layer, at) => forbidImports(layer, climbingTo([...LAYERS.slice(at + 1), "screens"]))),
  SCREENS.map((screen, at) => forbidImports(`screens/${screen}`, climbingTo(SCREENS.slice(at + 1)))),
  { files: ["test/**/*.ts"], extends: [typescript.configs.recommended] },
);
