import { seatIn } from "../../net/seats";
import { useGameView } from "../../state/game-view";
import { href } from "../../state/route";
import { MenuLine } from "../../ui/MenuLine";
import { frameWords } from "../../words/play/frame";

/** Leads to the notifications, until the player has been to see them. */
export function Nudge() {
  const { game } = useGameView();
  if (game.settings.timing.pace !== "daily" || seatIn(game.code)?.nudged) return null;
  return <MenuLine {...frameWords().nudge} to={href(game.code, "more")} />;
}
