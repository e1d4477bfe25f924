import { useGameView } from "../../state/game-view";
import { followRematch, isGone } from "../../state/rematch";
import { href } from "../../state/route";
import { endingWords } from "../../words/play/ending";
import { Awards } from "./Awards";
import { Cast } from "./Cast";
import { Share } from "./Share";
import { Victory } from "./Victory";
import "./ending.css";

export function Ending() {
  const { game, may, post, waiting } = useGameView();
  const ending = endingWords();

  async function rematch() {
    const standing = game.rematch && !(may("rematch") && (await isGone(game.rematch))) ? game.rematch : undefined;
    const code = standing ?? (await post({ type: "rematch" }))?.view?.public.rematch;
    if (code) followRematch(game.code, code);
  }

  return (
    <>
      <Victory>
        <Share />
      </Victory>
      <Cast />
      <Awards />
      <div class="dock what-next">
        <div class="row">
          <a class="button" href={href(game.code, "story")} aria-label={ending.wholeStory}>
            {ending.story}
          </a>
          {(game.rematch || may("rematch")) && (
            <button class="primary" disabled={waiting.length > 0} onClick={rematch}>
              {game.rematch ? ending.joinRematch : ending.rematch}
            </button>
          )}
        </div>
      </div>
    </>
  );
}
