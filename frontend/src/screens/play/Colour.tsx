import type { Entry } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { isLineRead } from "../../state/lines-read";
import { profileWords } from "../../words/narration/profile";
import { epitaphAt, narrate } from "./narration";
import "./colour.css";

/** What follows an entry's plain fact: its line, and at a death the player's epitaph. */
export function Colour({ entry }: { entry: Entry }) {
  const gameView = useGameView();
  const line = narrate(entry, gameView);
  const epitaph = epitaphAt(entry, gameView);
  const read = isLineRead(entry) ? " read" : "";
  return (
    <>
      {line && <div class={`narration${read}`}>{line}</div>}
      {epitaph && (
        <div class={`last-words${read}`}>
          <small>{profileWords().epitaph}</small> <bdi>{epitaph}</bdi>
        </div>
      )}
    </>
  );
}
