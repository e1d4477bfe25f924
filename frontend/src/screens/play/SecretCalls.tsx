/** What leads to the secret screen from the main page. Each follows from public facts and from taps that any card can make. */

import { signal } from "@preact/signals";
import { load, save } from "../../net/storage";
import { useGameView, type GameView } from "../../state/game-view";
import { MenuLine } from "../../ui/MenuLine";
import { secretWords } from "../../words/play/secret";
import type { SecretPage } from "./SecretScreen";

export type OpenSecrets = (page: SecretPage) => void;

const TAUGHT = "alibis-taught";

const taught = signal(load(TAUGHT, (value) => value === true) ?? false);
/** The last occasion on which this page opened the secret screen to play a night. */
const visited = signal("");

/** One visit prepares a night, and each step of the night asks for another. */
const occasion = ({ game, night }: GameView) => `${game.code} ${game.day} ${night ? game.step.id : ""}`;

function hasHadTheirSay({ game, own }: GameView): boolean {
  const { step, settings, voted } = game;
  const takesChoices = step.name === "vote" || (step.name === "election" && settings.preset !== null);
  return step.name === "evening" || (takesChoices && voted.includes(own.id));
}

export function noteVisit(gameView: GameView, page: SecretPage) {
  if (page !== "overview") return;
  if (gameView.game.settings.alibis) save(TAUGHT, (taught.value = true));
  if (gameView.night || hasHadTheirSay(gameView)) visited.value = occasion(gameView);
}

/** Whether « Mes secrets » is the thing to do. Around a table the night is a minute away, and needs no preparing. */
export function isVisitDue(gameView: GameView): boolean {
  const { game, own, night } = gameView;
  if (game.paused || game.decision || visited.value === occasion(gameView)) return false;
  return night ? !own.done : hasHadTheirSay(gameView) && game.settings.timing.pace !== "table";
}

/** By day, above « Mes secrets »: why to open it now, or else how alibis work, until it has been opened once. */
export function SecretsCaption() {
  const gameView = useGameView();
  const { prepare, lesson } = secretWords();
  if (gameView.night) return null;
  if (isVisitDue(gameView)) return <p>{prepare}</p>;
  return gameView.game.settings.alibis && !taught.value ? <p>{lesson}</p> : null;
}

export function RankingCall({ open }: { open: OpenSecrets }) {
  const { game, own, yetToVote } = useGameView();
  if (game.mayor !== own.id || game.step.name !== "vote" || !yetToVote || game.paused) return null;
  return <MenuLine {...secretWords().rank} to={() => open("prefer")} />;
}
