/** The ending, as a message for the group's chat. */

import type { Picture, Section, Sky } from "../../art/picture/picture";
import type { Person, Result } from "../../protocol";
import type { GameView } from "../../state/game-view";
import { timeWords } from "../../words/common/time";
import { awardWords } from "../../words/play/awards";
import { endingWords } from "../../words/play/ending";
import { gameWords } from "../../words/play/game";
import { shareWords } from "../../words/share/share";
import { EMBLEMS } from "./Awards";
import { awardText, castOf, finaleOf, mostVaried, mottoOf } from "./finale";
import { faceOf, figureOf, signatureOf, type Message, type Say } from "./phrases";

const CARDS_IN_THE_FAN = 5;
const SKIES: Record<Result, Sky> = {
  kitesurfeurs: "day",
  planchistes: "sunset",
  couple: "rose",
  nobody: "sunset",
  stopped: "dawn",
};

const resultOf = ({ game }: GameView) => game.outcome?.result ?? "stopped";

const namesOf = (people: Person[], { names }: GameView) => names(people.map(({ id }) => id));

function eyebrowOf({ game }: GameView): string {
  return `${gameWords().players(game.players.filter(({ away }) => !away).length)} · ${timeWords().days(game.day)}`;
}

export function posterOf(gameView: GameView): Message {
  return { picture: (say) => pictureOf(gameView, say), paragraphs: () => paragraphsOf(gameView) };
}

function paragraphsOf(gameView: GameView) {
  const { game, names } = gameView;
  const { champions, alsoWon, pack, allies, couples } = castOf(game);
  const [ending, { listed, pack: packTitle }, result] = [endingWords(), shareWords(), resultOf(gameView)];
  const list = (sign: string, title: string, people: Person[]) =>
    people.length > 0 && `${sign} ${listed(title, namesOf(people, gameView))}`;
  const packAloneWon =
    pack.length === champions.length && pack.every(({ id }) => champions.some((one) => one.id === id));
  return [
    [`🏁 ${gameWords().results[result]}`, `${signatureOf(gameView)} · ${eyebrowOf(gameView)}`],
    [mottoOf(game)],
    [
      list("🏆", ending.winners, champions),
      alsoWon.length > 0 && `🎲 ${ending.wonBet(namesOf(alsoWon, gameView))}`,
      !packAloneWon && list("🎭", packTitle, pack),
      list("🤝", ending.allies, allies),
      ...couples.map((couple) => list("💘", ending.couples(1), couple)),
    ],
    finaleOf(game).awards.map((award) => {
      const { title, fact } = awardText(award);
      return `🏅 ${listed(title, names(award.players))}\n${fact}`;
    }),
  ];
}

function pictureOf(gameView: GameView, say: Say): Picture {
  const { game, name } = gameView;
  const result = resultOf(gameView);
  const { champions, alsoWon, pack, allies, couples } = castOf(game);
  const prizes = finaleOf(game).awards.map((award) => ({
    emblem: EMBLEMS[award.kind],
    title: say(() => awardText(award).title),
    names: award.players.map(name).join(", "),
    fact: say(() => awardText(award).fact),
  }));
  const roll = (people: Person[]) => [people.map(({ id }) => name(id)).join(", ")];
  const figures = pack.map((hunter) => figureOf(hunter.card, hunter));
  const faces = couples.map((couple) => couple.map(faceOf));
  const sections: [about: unknown[], Section][] = [
    [champions, { kind: "names", title: say(() => endingWords().winners), text: roll(champions) }],
    [alsoWon, { kind: "fact", text: say(() => endingWords().wonBet(namesOf(alsoWon, gameView))) }],
    [pack, { kind: "cards", title: say(() => shareWords().pack), figures }],
    [allies, { kind: "names", title: say(() => endingWords().allies), text: roll(allies) }],
    [couples, { kind: "couples", title: say(() => endingWords().couples(couples.length)), couples: faces }],
    [prizes, { kind: "awards", title: say(() => awardWords().title), prizes }],
  ];
  return {
    sky: SKIES[result],
    confetti: champions.length > 0,
    eyebrow: say(() => eyebrowOf(gameView)),
    title: say(() => gameWords().results[result]),
    lead: say(() => mottoOf(game)),
    figures: fanOf(champions),
    faces: [],
    sections: sections.filter(([about]) => about.length).map(([, section]) => section),
    signature: signatureOf(gameView),
  };
}

/** A few winners each hold their card. Of a crowd, the cards are as varied as they can be, and nobody's. */
function fanOf(champions: Person[]) {
  if (champions.length <= 3) return champions.map((champion) => figureOf(champion.card, champion));
  const shown = champions.length < CARDS_IN_THE_FAN ? 3 : CARDS_IN_THE_FAN;
  return mostVaried(champions)
    .slice(0, shown)
    .map((card, place) => (place ? { card } : figureOf(card)));
}
