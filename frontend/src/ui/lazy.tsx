import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { commonWords } from "../words/common/common";
import { withWords } from "../words/language";
import { Pending } from "./Pending";

/** A module's component, whose code and words load when it is first shown, or earlier with `preload`. */
export function lazy<Name extends string, Module extends Record<Name, (props: never) => ComponentChildren>>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] & { preload: () => Promise<"loaded" | "failed"> };
export function lazy(load: () => Promise<Record<string, FunctionComponent>>, name: string) {
  let Loaded: FunctionComponent | undefined;

  async function preload(): Promise<"loaded" | "failed"> {
    try {
      Loaded = (await withWords(load()))[name];
      return "loaded";
    } catch {
      return "failed";
    }
  }

  function Lazy(props: object) {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useEffect(() => void preload().then(setState), []);
    if (Loaded) return <Loaded {...props} />;
    if (state === "loading") return <Pending />;
    // The network is down, or a new release has replaced the file. A browser retries an import only after a reload.
    return (
      <button class="quiet" onClick={() => location.reload()}>
        {commonWords().notLoaded}
      </button>
    );
  }

  return Object.assign(Lazy, { preload });
}
