import type { Person } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { awardText, finaleOf, mottoOf } from "../play/finale";
import { Medal } from "../play/Awards";
import { endingWords } from "../../words/play/ending";
import { televisionWords } from "../../words/television/television";
import { paged } from "./happenings";
import { Pages, type Page } from "./Pages";
import { Likeness } from "./Stage";

/** In letters: what a page holds, and what a card costs besides the name under it. */
const PAGE = 420;
const CARD = 12;

/** The ending's stage, in turn: the winners, the pack and its allies, the couple, then each award. */
export function Finale() {
  const { game, person } = useGameView();
  const words = televisionWords().finale;
  const { winners = [] } = game.outcome ?? {};
  const { pack, allies, couples, awards } = finaleOf(game);
  const pages = [
    ...(winners.length ? [] : [{ key: "motto", content: <Motto /> }]),
    ...lineUps("winners", words.winners, winners.map(person)),
    ...lineUps("pack", words.pack, pack.map(person)),
    ...lineUps("allies", endingWords().allies, allies.map(person)),
    ...couples.flatMap((couple, place) => lineUps(`couple-${place}`, words.couple, couple.map(person))),
    ...awards.map((award) => {
      const { title, fact } = awardText(award);
      const content = (
        <div class="tv-portrait tv-award">
          <Medal kind={award.kind} />
          <div>
            <p class="tv-narration">{title}</p>
            {award.players.map((id) => (
              <h2 key={id} dir="auto">
                {person(id).name}
              </h2>
            ))}
            <p class="tv-fact">{fact}</p>
          </div>
        </div>
      );
      return { key: `award-${award.kind}`, content };
    }),
  ];
  return <Pages pages={pages} largest={1.75} />;
}

function Motto() {
  return (
    <div class="tv-headline">
      <h2>{mottoOf(useGameView().game)}</h2>
    </div>
  );
}

function lineUps(key: string, title: string, people: Person[]): Page[] {
  return paged(people, ({ name }) => name.length + CARD, PAGE).map((page, place) => ({
    key: `${key}-${place}`,
    content: (
      <div class="tv-headline">
        <h2>{title}</h2>
        <ul class="tv-line-up" style={{ "--card": `${page.length > 5 ? 3 : 5.5}em` }}>
          {page.map((player) => (
            <li key={player.id}>
              <Likeness person={player} />
              <b dir="auto">{player.name}</b>
            </li>
          ))}
        </ul>
      </div>
    ),
  }));
}
