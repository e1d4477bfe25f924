import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../net/socket";
import { commonWords } from "../words/common/common";
import { problemWords } from "../words/common/problems";
import { withWords } from "../words/language";

type Explanations = Partial<Record<Problem, string>>;

const rare = signal<(() => Explanations) | undefined>(undefined);

async function loadRare() {
  rare.value = (await withWords(import("../words/common/rare-problems"))).rareProblemWords;
}

/** A rare reason's words load when it first comes up. A later release may have reasons that this page doesn't know. */
export function explain(problem: Problem): string {
  const known = (problemWords() as Explanations)[problem] ?? rare.value?.()[problem];
  if (!known && !rare.value) {
    loadRare().catch(() => undefined);
  }
  return known ?? commonWords().refused;
}

/** These speak of what was typed, and no longer hold once it is edited. */
const OF_A_FIELD = /^(name_|text_|wrong_code|wrong_passphrase)/;

export function Trouble({ problem }: { problem?: Problem | null }) {
  const [edited, setEdited] = useState(false);
  useEffect(() => {
    if (!problem || !OF_A_FIELD.test(problem)) return;
    const edit = () => setEdited(true);
    addEventListener("input", edit);
    return () => {
      removeEventListener("input", edit);
      setEdited(false);
    };
  }, [problem]);
  return problem && !edited ? (
    <p class="trouble" role="alert">
      {explain(problem)}
    </p>
  ) : null;
}
