import type { Cause } from "../../protocol";
import type { EntryWords, MoveWords, Told } from "../told";

const moves: MoveWords = {
  eliminate: (name) => `${name}’s elimination`,
  remove: (name) => `${name}’s departure`,
  revive: (name) => `${name}’s return`,
  name_mayor: (name) => `${name}’s appointment as Mayor`,
  restore_powers: (name) => `the return of ${name || "someone"}’s powers`,
  change_card: () => "a change of card",
  set_places: (_, { contest, amount = 1 }) =>
    (contest === "hunt"
      ? ["the Dead calm", "the return to one victim", "the Storm warning"]
      : ["the Red flag", "the return to one elimination", "the Double wave"])[amount],
  call_election: () => "the call for an election",
  draw_comeback: (name) => `the Rising tide${name && ` that brought back ${name}`}`,
  give_hint: () => "the Message in a bottle",
  stop: () => "the stopping of the game",
  tiebreak: (name) => `${name}’s tie-break`,
  shot: (name) => `${name}’s decision on a last shot`,
  succession: (name) => `the choice of ${name}’s successor`,
};

const late = (name: string) => `${name} didn’t answer in time`;
const undecided = (mayor: string, tied: string) =>
  `${late(mayor)}, and left no ballot or ranking to choose between ${tied}`;

const yourDeath = (actor: string): Record<Cause, string> => ({
  night: "You didn’t last the night.",
  vote: "The village eliminates you.",
  grief: "You die of grief.",
  shot: `${actor}’s last shot takes you down.`,
  eliminated: "The host eliminates you.",
  removed: "You leave the game.",
});

const theirDeath = ({ who, actor, entry }: Told): Record<Cause, string> => ({
  night: `${who} didn’t last the night.`,
  vote: `The village eliminates ${who}.`,
  grief: `${who} dies of grief.`,
  shot: entry.timed_out
    ? `${late(actor)}: the shot left in advance takes ${who}.`
    : `${actor} takes ${who} along with a last shot.`,
  eliminated: `The host eliminates ${who}.`,
  removed: `${who} leaves the game.`,
});

export const english: EntryWords = {
  dealt: () => "The cards are dealt.",
  deal_failed: () => "The planned deal could not go ahead.",
  election_opened: () => "The Mayor’s election is open.",
  elected: ({ who, entry }) => `${who} becomes Mayor${entry.drawn ? ", by a draw" : ""}.`,
  nightfall: () => "Night falls.",
  dawn: ({ quiet }) => (quiet ? "Flat water: the night took nobody." : "It was a rough night…"),
  vote_opened: () => "The village vote is open.",
  vote_closed: ({ entry }) =>
    entry.ballots?.length || entry.blank
      ? "The village has voted."
      : entry.amount
        ? "Nobody voted."
        : "No vote that day.",
  tie: ({ who, entry }) => `A tie between ${entry.with_nobody ? "the blank vote and " : ""}${who}: the Mayor decides.`,
  nobody_picked: ({ actor, who, entry }) =>
    entry.timed_out
      ? `${late(actor)}: their blank ballot spares ${who}.`
      : `${actor} breaks the tie and spares ${who}.`,
  tie_broken: ({ actor, who, entry }) =>
    entry.timed_out
      ? `${late(actor)}: their ballot or ranking picks ${who}.`
      : `${actor} breaks the tie and picks ${who}.`,
  tie_unbroken: ({ actor, who }) => `${undecided(actor, who)}: that place stays empty.`,
  nobody_designated: ({ actor, who, entry }) =>
    entry.timed_out
      ? `${undecided(actor, who)}: the village eliminates nobody.`
      : entry.players
        ? "Nobody is left in the tie: the village eliminates nobody."
        : "The village eliminates nobody.",
  spared: ({ who, reprieve }) => reprieve ?? `${who} stays in.`,
  died: (told) => {
    const { you, actor, card, entry } = told;
    const death = (you ? yourDeath(actor) : theirDeath(told))[entry.cause ?? "removed"];
    return card ? `${death} ${you ? "Your" : "Their"} card: ${card}.` : death;
  },
  no_shot: ({ who, entry }) => (entry.timed_out ? `${late(who)}: there is no last shot.` : `${who} holds fire.`),
  new_mayor: ({ who, actor, entry }) =>
    actor
      ? `${entry.timed_out ? `${late(actor)}. ` : ""}${who} succeeds ${actor} as Mayor${entry.drawn ? ", by a draw" : ""}.`
      : `${who} becomes Mayor.`,
  revived: ({ who, entry, away }) =>
    away ? `${who} is expected again.` : `${entry.drawn ? "Rising tide: " : ""}${who} is back in the game!`,
  admitted: ({ who }) => `${who} joins the game, as a Kitesurfeur.`,
  arrived: ({ subject }) => `${subject} is here, and takes the seat that was kept.`,
  places: ({ entry }) =>
    (entry.contest === "hunt"
      ? [
          "Dead calm: the next hunt will take nobody.",
          "The next hunt will take one victim.",
          "Storm warning: the next hunt may take two victims.",
        ]
      : [
          "Red flag: the next vote will eliminate nobody.",
          "The next vote will eliminate one player.",
          "Double wave: the next vote may eliminate two players.",
        ])[entry.amount ?? 1] ?? "",
  election_called: () => "Wind shift: the village will elect a new Mayor.",
  hint: ({ who, entry }) =>
    `Message in a bottle${entry.taken_back ? ", since taken back. It said" : ""}: there is at least one Planchiste among ${who}.`,
  announcement: ({ by }) => `${by} announces:`,
  undone: ({ entry, step, subject }) => {
    const move = moves[entry.undone_act ?? entry.decision ?? "next"]?.(subject, entry) ?? "the last move";
    const what = entry.move === "closing" ? `“${step}” reopens` : `${move} is undone`;
    return `One step back: ${what}.${entry.choose_again ? " Choices made since then are cleared." : ""}`;
  },
  seat_moved: ({ subject, entry }) =>
    `${subject}’s seat has moved to another device${entry.recovered ? ", with the recovery code" : ""}.`,
  dozed_off: () => "Nobody was playing any more, so the game paused itself.",
  ended: ({ result }) => `${result}.`,
  piloted: ({ by, subject }) =>
    subject ? `${by} hands the game to ${subject}.` : `${by} takes the cards back to deal again.`,
};
