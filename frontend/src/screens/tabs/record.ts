/** The game's record: plain text, so that no name can be taken for markup or a formula. */

import type { Entry, Story } from "../../protocol";
import { tally } from "../../state/ballots";
import type { GameView } from "../../state/game-view";
import { timeWords } from "../../words/common/time";
import { endingWords } from "../../words/play/ending";
import { gameWords } from "../../words/play/game";
import { storyWords } from "../../words/tabs/story";
import { dateOf, hourOf } from "../../words/time";
import { nameOfPile, votersOf } from "../play/Ballots";
import { sentence } from "../play/Entries";
import { awardText, finaleOf } from "../play/finale";
import { epitaphAt, narrate } from "../play/narration";
import { pilotsAct, secretsOf } from "./deeds";
import { plot } from "./plot";
import { traitsOf } from "./traits";

export function record(story: Story, journal: Entry[], gameView: GameView): string {
  const { game, name, names } = gameView;
  const { day } = timeWords();
  const ending = endingWords();
  const sections = [
    [`Planchistes ${game.code}`, `${ending.winners} — ${names(game.outcome?.winners ?? []) || "–"}`],
    game.players.map((player) => `${name(player.id)} — ${traitsOf(player, gameView)}`),
    finaleOf(game).awards.map((award) => {
      const { title, fact } = awardText(award);
      return `${title} — ${names(award.players)} — ${fact}`;
    }),
    ...plot(story.days, journal).map((told) => [
      day(told.day.day),
      ...told.passages.flatMap(({ entries, secrets }) => [
        ...entries.flatMap((entry) => entryLines(entry, journal, gameView)),
        ...(secrets ? secretsOf(told.day, secrets, gameView) : []).map(({ text }) => `  * ${text}`),
      ]),
    ]),
    [storyWords().hunches, ...story.hunches.map((one) => `  ${name(one.player)} — ${storyWords().score(one)}`)],
  ];
  return `${sections
    .filter((lines) => lines.length)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

function entryLines(entry: Entry, journal: Entry[], gameView: GameView): string[] {
  const { zone } = gameView;
  const quoted = [narrate(entry, gameView), epitaphAt(entry, gameView), ...(entry.text?.split("\n") ?? [])];
  return [
    `  ${dateOf(entry.at, zone)} ${hourOf(entry.at, zone)}  ${pilotsAct(entry) ?? sentence(entry, journal, gameView)}`,
    ...quoted.filter((line) => line !== undefined).map((line) => `    > ${line}`),
    ...tally(entry).map(
      (pile) => `    ${nameOfPile(pile, gameView)} (${gameWords().votes(pile.weight)}) ← ${votersOf(pile, gameView)}`,
    ),
  ];
}
