/** Who is who once the game is over, for the phones, the television and the poster. */

import type { Finale, Person, PublicView } from "../../protocol";
import { awardWords } from "../../words/play/awards";

export type Award = Finale["awards"][number];

/** A view that an earlier release left on the phone has none, until the server answers. */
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

/** `words` gives another language than the page's. */
export function awardText(award: Award, words = awardWords()): { title: string; fact: string } {
  const fact = words.facts[award.kind] as (award: Award) => string;
  return { title: words.titles[award.kind], fact: fact(award) };
}
