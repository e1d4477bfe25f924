/** Who is who once the game is over, for the phones, the television and the poster. */

import type { Card, Finale, Person, PublicView } from "../../protocol";
import { awardWords } from "../../words/play/awards";
import { endingWords } from "../../words/play/ending";

export type Award = Finale["awards"][number];

/** Empty until the game is over. */
export const finaleOf = ({ outcome }: PublicView): Finale =>
  outcome?.finale ?? { pack: [], allies: [], couples: [], fallen: [], awards: [] };

export function castOf(game: PublicView) {
  const { pack, allies, couples, fallen } = finaleOf(game);
  const { result, winners = [] } = game.outcome ?? {};
  const among = (seats: number[]) => game.players.filter(({ id }) => seats.includes(id));
  const isChampion = ({ camp, id, dead }: Person) =>
    result === "couple" ? !dead && couples.flat().includes(id) : camp === result;
  const place = ({ id }: Person) => fallen.findIndex(({ player }) => player === id);
  const rest = game.players.filter(({ id, away }) => !away && !pack.includes(id) && !allies.includes(id));
  return {
    champions: among(winners).filter(isChampion),
    alsoWon: among(winners).filter((person) => !isChampion(person)),
    pack: among(pack),
    allies: among(allies),
    couples: couples.map(among),
    survivors: rest.filter(({ dead }) => !dead),
    others: rest.filter(({ dead }) => dead).sort((a, b) => place(a) - place(b)),
    neverCame: game.players.filter(({ away }) => away),
  };
}

/** After a win at parity, some Kitesurfeurs are still on the water. */
export function mottoOf({ outcome, players }: PublicView): string {
  const result = outcome?.result ?? "stopped";
  const byParity =
    result === "planchistes" && players.some(({ camp, dead, away }) => camp === "kitesurfeurs" && !dead && !away);
  return byParity ? endingWords().parity : endingWords().mottos[result];
}

/** Their cards, one of each before any copy. */
export function mostVaried(people: Person[]): (Card | undefined)[] {
  const held = people.map(({ card }) => card);
  return [...new Set(held), ...held.filter((card, place) => held.indexOf(card) < place)];
}

export function awardText(award: Award): { title: string; fact: string } {
  const words = awardWords();
  const fact = words.facts[award.kind] as (award: Award) => string;
  return { title: words.titles[award.kind], fact: fact(award) };
}
