import { useGameView, type GameView } from "../../state/game-view";
import { href } from "../../state/route";
import { Icon } from "../../ui/Icon";
import { useSky, type Sky } from "../../ui/Scene";
import { turnWords } from "../../words/play/turn";
import { moreWords } from "../../words/tabs/more";
import { Banners } from "../play/Banners";
import { skyOf } from "../play/Heading";
import { Board } from "./Board";
import { Finale } from "./Finale";
import { isVoteResult, type Happening } from "./happenings";
import { Invitation } from "./Invitation";
import { Masthead } from "./Masthead";
import { useHappenings } from "./news";
import { Ribbon } from "./Ribbon";
import { Heavens, Sea } from "./Seascape";
import { crowdOf, Shore } from "./Shore";
import { SoundSwitch } from "./SoundSwitch";
import { Stage } from "./Stage";
import { useUnattended } from "./unattended";
import "./television.css";

/** The public view alone, whoever's screen it is. Nothing scrolls: each part shrinks to its box, or turns its pages. */
export function Television() {
  const gameView = useGameView();
  const { game } = gameView;
  const happenings = useHappenings();
  const newest = happenings.at(-1) ?? [];
  useSky(skyOver(newest, gameView));
  useUnattended();
  return (
    <div class="television" style={{ "--crowd": crowdOf(game.players) }}>
      <Banners shared />
      <Heavens />
      <Masthead />
      <main>
        <section class="tv-stage" aria-label={turnWords().news} aria-live={gameView.running ? "polite" : "off"}>
          {game.lobby ? <Invitation /> : game.outcome ? <Finale /> : <Stage happening={newest} />}
        </section>
        <Board happenings={happenings} />
        <div class="tv-water">
          <Sea />
          <Ribbon />
        </div>
        <Shore />
      </main>
      <nav class="tv-controls">
        {"AudioContext" in window && <SoundSwitch newest={newest} />}
        <a class="button round" href={href(game.code, "now")} aria-label={moreWords().leaveTelevision}>
          <Icon name="close" />
        </a>
      </nav>
    </div>
  );
}

/** When the hours leave no evening, night falls with a vote's result, which still gets its sunset. */
function skyOver(newest: Happening, gameView: GameView): Sky {
  return gameView.night && newest.some(isVoteResult) ? "sunset" : skyOf(gameView);
}
