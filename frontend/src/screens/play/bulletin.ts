/** A dawn or a verdict, as a message for the group's chat. */

import type { Picture, Section } from "../../art/picture/picture";
import type { Entry } from "../../protocol";
import { tally } from "../../state/ballots";
import type { GameView } from "../../state/game-view";
import { NOBODY } from "../../state/house-rules";
import { timeWords } from "../../words/common/time";
import { gameWords } from "../../words/play/game";
import { shareWords } from "../../words/share/share";
import { hourOf, weekdayOf } from "../../words/time";
import { isolated } from "../../words/typography";
import { nameOfPile, votersOf } from "./Ballots";
import { sentence } from "./Entries";
import type { Episode } from "./episode";
import { epitaphAt, narrate } from "./narration";
import { faceOf, figureOf, signatureOf, type Message, type Say } from "./phrases";

const seatsOf = (entries: Entry[]) => entries.flatMap(({ players = [] }) => players);

const faceOfTarget = (seat: number, { person }: GameView) => (seat === NOBODY ? undefined : faceOf(person(seat)));

export function bulletinOf(episode: Episode, gameView: GameView): Message {
  return { picture: (say) => pictureOf(episode, gameView, say), paragraphs: () => paragraphsOf(episode, gameView) };
}

function eyebrowOf({ kind, day }: Entry): string {
  return `${timeWords().day(day)} · ${kind === "dawn" ? shareWords().dawn : shareWords().verdict}`;
}

const factOf = (entry: Entry, { headline, sequels }: Episode, gameView: GameView) =>
  sentence(entry, [headline, ...sequels], gameView);

function epitaphOf(entry: Entry, gameView: GameView) {
  const text = epitaphAt(entry, gameView);
  return text ? { title: shareWords().epitaph(gameView.names(seatsOf([entry]))), text: isolated(text) } : undefined;
}

/** With a weekday and on the game's clock: a message is read later, on other phones. */
function whatComesNext({ game, zone, name }: GameView): string | undefined {
  const words = shareWords();
  const { step, decision } = game;
  if (step.name === "lobby" || step.name === "over") return undefined;
  if (game.paused) return words.paused;
  const deadline = decision?.deadline ?? step.deadline;
  const when = deadline === null ? undefined : words.when(weekdayOf(deadline, zone), hourOf(deadline, zone));
  if (decision) return words.by(words.decisions[decision.kind](name(decision.player)), when);
  if (step.name === "morning" && game.election_called) return words.nextElection(when);
  if ((step.name === "morning" || step.name === "vote") && !game.places.vote) return words.noVote;
  return words.next[step.name](when);
}

function paragraphsOf(episode: Episode, gameView: GameView) {
  const { headline, sequels, latest } = episode;
  const words = shareWords();
  const told = (entry: Entry) => {
    const epitaph = epitaphOf(entry, gameView);
    return [factOf(entry, episode, gameView), narrate(entry, gameView), epitaph && `🪦 ${words.quoted(epitaph.text)}`];
  };
  const piles = tally(headline).map((pile) =>
    words.pile(nameOfPile(pile, gameView), gameWords().votes(pile.weight), votersOf(pile, gameView)),
  );
  const next = latest && whatComesNext(gameView);
  return [
    [`${headline.kind === "dawn" ? "🌅" : "🗳️"} ${eyebrowOf(headline)}`, signatureOf(gameView)],
    // Deaths say more than a rough night does, and ballots more than a vote.
    piles.length || (headline.kind === "dawn" && victimsOf(episode).length) ? [] : told(headline),
    ...sequels.map(told),
    piles.length ? [words.ballots, ...piles.map((pile) => `• ${pile}`)] : [],
    [next && `⏰ ${next}`],
  ];
}

const victimsOf = ({ sequels }: Episode) => sequels.filter(({ cause }) => cause === "night" || cause === "vote");

/** The title, who is shown under it, and the entries that it makes needless to spell out. */
function frontOf(episode: Episode, gameView: GameView) {
  const { headline, sequels } = episode;
  const { game, names } = gameView;
  const [victims, spared] = [victimsOf(episode), sequels.filter(({ kind }) => kind === "spared")];
  const last = sequels.findLast(({ kind }) => kind.includes("tie") || kind.startsWith("nobody"));
  const words = shareWords();
  const none = { shown: [] as Entry[], tied: [] as number[], said: [] as Entry[] };
  if (victims.length) {
    const lead = (headline.kind === "dawn" ? words.fell : words.votedOut)(victims.length);
    return { ...none, title: names(seatsOf(victims)), lead, shown: victims, said: victims };
  }
  if (headline.kind === "dawn") {
    return {
      ...none,
      ...(headline.day === 2 && game.settings.house_rules.quiet_first_night ? words.quiet : words.calm),
    };
  }
  if (spared.length)
    return { ...none, title: names(seatsOf(spared)), lead: words.spared(spared.length), shown: spared };
  if (last?.kind === "tie") {
    const tied = [...seatsOf([last]), ...(last.with_nobody ? [NOBODY] : [])];
    const lead = tied.map((seat) => (seat === NOBODY ? gameWords().blank : gameView.name(seat))).join(", ");
    return { ...none, title: words.tie, lead, tied, said: [last] };
  }
  const plain = sequels.filter(({ kind, players }) => kind === "nobody_designated" && !players);
  return {
    ...none,
    ...words.nobody,
    ...(!tally(headline).length && { lead: factOf(headline, episode, gameView) }),
    said: plain,
  };
}

function pictureOf(episode: Episode, gameView: GameView, say: Say): Picture {
  const { headline, sequels, latest } = episode;
  const { person } = gameView;
  const { shown, tied, said } = frontOf(episode, gameView);
  // The entry's card, never the person's: that one may have been revealed since.
  const figure = (entry: Entry) => figureOf(entry.card, person(entry.players?.[0] ?? NOBODY));
  const line = (entry: Entry): Section => ({ kind: "line", text: say(() => narrate(entry, gameView)) });
  const epitaph = (entry: Entry): Section[] => {
    const text = epitaphOf(entry, gameView)?.text;
    return text ? [{ kind: "epitaph", title: say(() => epitaphOf(entry, gameView)?.title), text }] : [];
  };
  const fact = (entry: Entry): Section => ({
    kind: "fact",
    text: say(() => factOf(entry, episode, gameView)),
    figure: entry.kind === "died" ? { ...figure(entry), label: undefined } : undefined,
  });
  const title = say(() => frontOf(episode, gameView).title);
  const next = latest ? say(() => whatComesNext(gameView)) : [];
  return {
    sky: headline.kind === "dawn" ? "dawn" : "sunset",
    eyebrow: say(() => eyebrowOf(headline)),
    // Names aren't worth saying again for the "and" between them.
    title: shown.length ? title.slice(0, 1) : title,
    lead: say(() => frontOf(episode, gameView).lead),
    figures: shown.map(figure),
    faces: tied.map((seat) => faceOfTarget(seat, gameView)),
    sections: [
      ...(shown.length ? shown : [headline]).flatMap((entry) => [line(entry), ...epitaph(entry)]),
      ...sequels.filter((entry) => !said.includes(entry)).flatMap((entry) => [fact(entry), ...epitaph(entry)]),
      ...ballotSections(episode, gameView, say),
      ...(next.length ? [{ kind: "next", text: next } as const] : []),
    ],
    signature: signatureOf(gameView),
  };
}

function ballotSections(episode: Episode, gameView: GameView, say: Say): Section[] {
  const { headline } = episode;
  const { name } = gameView;
  const [piles, out] = [tally(headline), seatsOf(victimsOf(episode))];
  if (!piles.length) return [];
  const shown = piles.map((pile) => ({
    face: faceOfTarget(pile.target, gameView),
    name: say(() => nameOfPile(pile, gameView)),
    votes: pile.weight,
    voters: pile.ballots.map(({ voter, weight }) => (weight > 1 ? `${name(voter)}\u00a0×2` : name(voter))).join(", "),
    out: out.includes(pile.target),
  }));
  const mayorVoted = piles.some(({ weight, ballots }) => weight > ballots.length);
  const note = mayorVoted ? say(() => shareWords().double) : [];
  return [{ kind: "ballots", title: say(() => shareWords().ballots), note, piles: shown }];
}
