import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { commonWords } from "../words/common/common";
import { withWords } from "../words/language";
import { Pending } from "./Pending";

/** A component whose code and words load when it is first shown, or earlier with `preload`. */
export function lazy<P extends object>(load: () => Promise<FunctionComponent<P>>) {
  let Loaded: FunctionComponent<P> | undefined;

  async function preload(): Promise<"loaded" | "failed"> {
    try {
      Loaded = await withWords(load());
      return "loaded";
    } catch {
      return "failed";
    }
  }

  function Lazy(props: P) {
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
