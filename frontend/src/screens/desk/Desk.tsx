import type { FunctionComponent } from "preact";
import { isRunningLate } from "../../state/calls";
import { useGameView, type GameView } from "../../state/game-view";
import { href, route } from "../../state/route";
import { Icon } from "../../ui/Icon";
import { MenuLine } from "../../ui/MenuLine";
import { commonWords } from "../../words/common/common";
import { deskWords } from "../../words/desk/desk";
import { preparationWords } from "../../words/desk/preparation";
import { Absentees } from "./Absentees";
import { Calls } from "./Calls";
import { Clock } from "./Clock";
import { Message } from "./Message";
import { Narration } from "./Narration";
import { Oversight } from "./Oversight";
import { Pace } from "./Pace";
import { People } from "./People";
import { RunningTrip } from "./RunningTrip";
import { Twists } from "./Twists";
import { Undo } from "./Undo";
import { WholeGame } from "./WholeGame";
import "./desk.css";

type SectionName = keyof ReturnType<typeof deskWords>["sections"];

const SECTIONS: { name: SectionName; Page: FunctionComponent; isOpen: (gameView: GameView) => unknown }[] = [
  { name: "secrets", Page: Oversight, isOpen: ({ own, running }) => running && own.desk?.overseer },
  { name: "people", Page: People, isOpen: () => true },
  { name: "twists", Page: Twists, isOpen: ({ may }) => may("set_places") },
  { name: "message", Page: Message, isOpen: ({ may }) => may("announce") },
  {
    name: "narration",
    Page: Narration,
    isOpen: ({ game }) => !game.outcome || game.players.some((one) => one.epitaph),
  },
  { name: "pace", Page: Pace, isOpen: ({ may }) => may("configure") },
  { name: "game", Page: WholeGame, isOpen: () => true },
];

/** The server checks every right: what is hidden here is only what it would refuse. */
export function Desk() {
  const gameView = useGameView();
  const { game } = gameView;
  const open = SECTIONS.filter((section) => section.isOpen(gameView));
  const shown = open.find((section) => section.name === route.value[2]);
  if (shown) {
    return (
      <>
        <a class="button quiet back" href={href(game.code, game.lobby ? "now" : "desk")}>
          <Icon name="back" />
          {deskWords().back}
        </a>
        <shown.Page key={shown.name} />
      </>
    );
  }
  const late = isRunningLate(gameView);
  return (
    <>
      <Calls />
      {late && <RunningTrip />}
      {gameView.running && <Clock />}
      <Undo />
      <Absentees />
      <nav class="panel menu" aria-label={commonWords().tabs.desk}>
        {game.lobby && <MenuLine {...preparationWords().cards} to={href(game.code, "now")} />}
        {open.map(({ name }) => (
          <MenuLine key={name} {...deskWords().sections[name]} to={href(game.code, "desk", name)} />
        ))}
      </nav>
      {!late && <RunningTrip />}
    </>
  );
}
