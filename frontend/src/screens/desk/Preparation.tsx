import type { FunctionComponent } from "preact";
import { useGameView, type GameView } from "../../state/game-view";
import { lobbyHref, lobbyPage, type GuideStep, type LobbyPage } from "../../state/lobby-page";
import { href } from "../../state/route";
import { Icon } from "../../ui/Icon";
import { MenuLine } from "../../ui/MenuLine";
import { explain } from "../../ui/Trouble";
import { dealTimeWords } from "../../words/desk/deal-time";
import { deckWords } from "../../words/desk/deck";
import { deskWords } from "../../words/desk/desk";
import { paceWords } from "../../words/desk/pace";
import { preparationWords } from "../../words/desk/preparation";
import { reservedWords } from "../../words/desk/reserved";
import { zoneWords } from "../../words/desk/zone";
import { locale } from "../../words/language";
import { placeNameOf } from "../../words/places";
import { dateOf, momentOf } from "../../words/time";
import { Alibis } from "./Alibis";
import { Days, describeDays } from "./Days";
import { DealTime } from "./DealTime";
import { Deck } from "./Deck";
import { GameName } from "./GameName";
import { Guide } from "./Guide";
import { lengthOf } from "./Outlook";
import { Recovery } from "./Recovery";
import { ReservedSeats } from "./ReservedSeats";
import { Reuse } from "./Reuse";
import { settingsOf, zoneChange } from "./settings";
import { TooLong, Trip } from "./Trip";
import { describeVariants, Variants } from "./Variants";
import { ZoneWarning } from "./ZoneWarning";
import "./desk.css";
import "./preparation.css";

const PAGES: Record<Exclude<LobbyPage, GuideStep>, FunctionComponent> = {
  cards: Deck,
  variants: Variants,
  days: DaysPage,
  trip: Trip,
  seats: ReservedSeats,
  deal: DealTime,
  options: Options,
};

const isSettingsPage = (page: LobbyPage): page is keyof typeof PAGES => page in PAGES;

/** What a pilot sets before the deal: a line for each subject, or the page that one of them opens. */
export function Preparation() {
  const gameView = useGameView();
  const page = lobbyPage(gameView);
  if (!page) return <Menu />;
  if (!isSettingsPage(page)) return <Guide step={page} />;
  const Page = PAGES[page];
  return (
    <>
      <a class="button quiet back" href={href(gameView.game.code, "now")}>
        <Icon name="back" />
        {deskWords().back}
      </a>
      <Page />
    </>
  );
}

function Menu() {
  const gameView = useGameView();
  const { game, away, names, zone } = gameView;
  const dealAt = game.lobby?.deal_at;
  const { settings, lines, withoutAlibis } = preparationWords();
  const { timing, alibis, last_evening: lastEvening } = settingsOf(gameView);
  const to = (page: LobbyPage) => lobbyHref(gameView, page);
  const end = lastEvening ? lines.until(dateOf(Date.parse(lastEvening), { name: "UTC" })) : lines.noEnd;
  return (
    <>
      <ZoneWarning follow={(here) => gameView.post(zoneChange(gameView, here))} />
      <nav class="panel menu preparation" aria-label={settings}>
        <MenuLine title={lines.cards} hint={cardsSummary(gameView)} to={to("cards")} />
        <MenuLine {...describeVariants(gameView)} to={to("variants")} />
        <MenuLine {...describeDays(timing)} to={to("days")} />
        {timing.pace === "daily" && (
          <>
            <MenuLine
              title={lines.trip}
              hint={`${end}, ${zoneWords().timeIn(placeNameOf(timing.zone, locale()))}`}
              to={to("trip")}
            />
            <TooLong />
          </>
        )}
        {!game.trial && (
          <>
            <MenuLine
              title={reservedWords().title}
              hint={away.length ? names(away.map(({ id }) => id)) : undefined}
              to={to("seats")}
            />
            <MenuLine
              title={dealTimeWords().title}
              hint={dealAt ? momentOf(dealAt, zone) : undefined}
              to={to("deal")}
            />
          </>
        )}
        <MenuLine {...lines.options} hint={alibis ? lines.options.hint : withoutAlibis} to={to("options")} />
      </nav>
    </>
  );
}

function cardsSummary(gameView: GameView): string {
  const { forecast, obstacle } = gameView.game.lobby ?? {};
  if (forecast) return `${deckWords().leans[forecast.lean]}. ${lengthOf(forecast, gameView)}`;
  if (!obstacle) return deckWords().unmeasured;
  return obstacle === "too_few_players" ? preparationWords().lines.following : explain(obstacle);
}

function DaysPage() {
  const { game } = useGameView();
  return (
    <section class="panel">
      <Days />
      <MenuLine {...paceWords().eachHour} to={href(game.code, "desk", "pace")} />
    </section>
  );
}

function Options() {
  const { game } = useGameView();
  const { title } = deskWords().sections.people;
  return (
    <>
      <section class="panel">
        <GameName />
        <Alibis />
        <MenuLine title={title} hint={preparationWords().peopleHint} to={href(game.code, "desk", "people")} />
      </section>
      <Reuse />
      <Recovery />
    </>
  );
}
