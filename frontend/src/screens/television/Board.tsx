import { CardArt, CARDS } from "../../art/CardArt";
import type { Entry } from "../../protocol";
import { tally } from "../../state/ballots";
import { copiesOut } from "../../state/cards";
import { useGameView, type GameView } from "../../state/game-view";
import { houseRulesOn } from "../../state/variants";
import { houseRuleWords } from "../../words/common/house-rules";
import { cardWords } from "../../words/play/cards";
import { gameWords } from "../../words/play/game";
import { lobbyWords } from "../../words/play/lobby";
import { televisionWords } from "../../words/television/television";
import { nameOfPile, nameOfVoter } from "../play/Ballots";
import { sentence } from "../play/Entries";
import { isAnnouncement, isCall, paged, type Happening } from "./happenings";
import { Pages, type Page } from "./Pages";
import { Announcement } from "./Stage";
import "./board.css";

/** In letters: what a page holds at a size that reads from afar, and what a row costs besides its words. */
const PAGE = 440;
const ROW = 60;
const CARDS_IN_A_ROW = 4;

/** Beside the stage, in turn: the ballots, the announcements, the earlier news, the cards and the house rules. */
export function Board({ happenings }: { happenings: Happening[] }) {
  const gameView = useGameView();
  const entries = happenings.flat();
  const onStage = gameView.running ? (happenings.at(-1) ?? []) : [];
  const earlier = entries.filter(
    (entry) => !onStage.includes(entry) && !isCall(entry) && !isAnnouncement(entry) && entry.kind !== "ended",
  );
  const announcements = entries.filter((entry) => isAnnouncement(entry) && entry !== onStage[0]).reverse();
  const own = (entry: Entry) => onStage.includes(entry);
  const pagesOf = (entry: Entry) =>
    isAnnouncement(entry)
      ? [{ key: `announcement-${entry.id}`, content: <Announcement entry={entry} /> }]
      : ballotPages(entry, gameView);
  const detailed = [...entries.filter((entry) => entry.ballots), ...announcements];
  const pages = [
    ...detailed.filter(own).flatMap(pagesOf),
    ...earlierPages(earlier, entries, gameView),
    ...detailed.filter((entry) => !own(entry)).flatMap(pagesOf),
    { key: "cards", content: <Cards /> },
  ];
  return (
    <aside class="tv-board">
      <Pages key={entries.at(-1)?.id} pages={pages} largest={1.45} />
    </aside>
  );
}

function earlierPages(earlier: Entry[], neighbours: Entry[], gameView: GameView): Page[] {
  const lines = earlier.map((entry) => ({ entry, text: sentence(entry, neighbours, gameView) }));
  return paged(lines, ({ text }) => text.length + ROW / 2, PAGE).map((page, place) => ({
    key: `earlier-${place}`,
    content: (
      <>
        <h2>{televisionWords().earlier}</h2>
        <ol class="tv-earlier">
          {page.map(({ entry, text }) => (
            <li key={entry.id}>{text}</li>
          ))}
        </ol>
      </>
    ),
  }));
}

/** A row too long for a page goes on over the next. */
function ballotPages(entry: Entry, gameView: GameView): Page[] {
  const { votes } = gameWords();
  const words = televisionWords();
  const piles = tally(entry);
  const heaviest = Math.max(...piles.map(({ weight }) => weight));
  const rows = piles.flatMap((pile) => {
    const [title, { ballots, weight }] = [nameOfPile(pile, gameView), pile];
    const names = ballots.map((ballot) => nameOfVoter(ballot, gameView));
    return paged(names, ({ length }) => length + 2, PAGE - ROW).map((part) => ({
      title,
      weight,
      voters: part.join(", "),
    }));
  });
  return paged(rows, ({ voters }) => voters.length + ROW, PAGE).map((page, place) => ({
    key: `ballots-${entry.id}-${place}`,
    content: (
      <>
        <h2>{entry.kind === "elected" ? words.electionBallots : words.ballots}</h2>
        <ul class="tv-ballots">
          {page.map(({ title, weight, voters }) => (
            <li key={voters} style={{ "--share": weight / heaviest }}>
              <b>{title}</b>
              <b>{votes(weight)}</b>
              <p>{voters}</p>
            </li>
          ))}
        </ul>
      </>
    ),
  }));
}

function Cards() {
  const { game } = useGameView();
  const { cards } = cardWords();
  const { house_rules: houseRules } = game.settings;
  const inForce = houseRulesOn(houseRules);
  const dealt = CARDS.filter((card) => game.composition[card]);
  const showsTheDeal = game.outcome || (houseRules.hidden_cards && !game.lobby);
  return (
    <>
      <h2>{showsTheDeal ? televisionWords().dealtCards : lobbyWords().composition}</h2>
      <ul class="tv-cards" style={{ "--columns": Math.ceil(dealt.length / Math.ceil(dealt.length / CARDS_IN_A_ROW)) }}>
        {dealt.map((card) => {
          const all = game.composition[card] ?? 0;
          const out = showsTheDeal ? 0 : copiesOut(card, game);
          return (
            <li key={card} class={out < all ? "" : "gone"}>
              <CardArt card={card} />
              <b>{out ? `${all - out}/${all}` : `× ${all}`}</b>
              {cards[card].name}
            </li>
          );
        })}
      </ul>
      {inForce.length > 0 && (
        <ul class="tv-house-rules" aria-label={houseRuleWords().title}>
          {inForce.map((rule) => (
            <li key={rule}>{houseRuleWords().names[rule]}</li>
          ))}
        </ul>
      )}
    </>
  );
}
