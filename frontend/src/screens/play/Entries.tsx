import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { CardArt } from "../../art/CardArt";
import type { Entry } from "../../protocol";
import { useGameView, type GameView } from "../../state/game-view";
import { withWords } from "../../words/language";
import { cardName } from "../../words/play/card-name";
import { cardWords } from "../../words/play/cards";
import { entryWords } from "../../words/play/entries";
import { gameWords } from "../../words/play/game";
import { isolated } from "../../words/typography";
import { Ballots } from "./Ballots";
import "./entries.css";

const ROUTINE = ["dealt", "deal_failed", "election_opened", "nightfall", "vote_opened", "piloted", "seat_moved"];
const STAGED_ACTS = ["redeal", "hand_over"];
const TWISTS = ["places", "election_called", "hint", "announcement"];

export const isNotable = (entry: Entry) => !ROUTINE.includes(entry.kind) || STAGED_ACTS.includes(entry.act ?? "");

export const isTwist = (entry: Entry) =>
  (TWISTS.includes(entry.kind) && !entry.taken_back) || (entry.kind === "revived" && entry.drawn);

/** An entry in words. Its neighbours tell whether a dawn had victims. Unknown kinds are a later release's. */
export function sentence(entry: Entry, neighbours: Entry[], gameView: GameView, reader?: number): string {
  const { name, names, person } = gameView;
  const entries = entryWords();
  const { camps, results, steps } = gameWords();
  const tell = entries[entry.kind] as (typeof entries)[Entry["kind"]] | undefined;
  const who = names(entry.players ?? []);
  const cardOf = entry.card && cardWords().cards[entry.card];
  const card = entry.card ? cardName(entry.card) : "";
  return (
    tell?.({
      entry,
      who,
      actor: entry.actor === undefined ? "" : name(entry.actor),
      by: isolated(entry.by ?? ""),
      subject: isolated(entry.subject ?? ""),
      step: entry.step ? steps[entry.step] : "",
      card: entry.camp ? `${card} (${camps[entry.camp]})` : card,
      result: entry.result ? results[entry.result] : "",
      reprieve: cardOf && "spared" in cardOf ? cardOf.spared?.(who) : undefined,
      quiet: !neighbours.some((other) => other.cause === "night" && other.caused_by === entry.caused_by),
      away: Boolean(entry.players?.some((id) => person(id).away)),
      you: reader !== undefined && entry.players?.[0] === reader,
    }) ?? ""
  );
}

const colour = signal<typeof import("./Colour") | undefined>(undefined);

/** The lines load after the game. Without a network, the plain facts show alone. */
async function loadColour() {
  colour.value = await withWords(import("./Colour")).catch(() => undefined);
}

interface Props {
  entries: Entry[];
  /** The journal's own way with an entry, if it has one. */
  retell?: (entry: Entry) => string | undefined;
  aside?: (entry: Entry, previous?: Entry) => ComponentChildren;
  /** Whether the reader's own death is told to them, in the second person. */
  personal?: boolean;
}

export function Entries({ entries, retell, aside, personal }: Props) {
  const gameView = useGameView();
  const Colour = colour.value?.Colour;
  const hasLines = entries.some((entry) => entry.topic);
  useEffect(() => void (hasLines && loadColour()), [hasLines]);
  const fact = (entry: Entry) =>
    retell?.(entry) ?? sentence(entry, entries, gameView, personal ? gameView.own.id : undefined);
  return (
    <ol class="entries">
      {entries.map((entry, place) => (
        <li key={entry.id} class={isTwist(entry) ? "twist" : entry.kind} style={{ "--place": Math.min(place, 6) }}>
          {entry.kind === "died" && <CardArt card={entry.card} />}
          <div>
            {aside?.(entry, entries[place - 1])}
            {/* A rough dawn's line says as much as its fact: the deaths follow. */}
            {!(Colour && entry.topic === "rough") && <p>{fact(entry)}</p>}
            {Colour && <Colour entry={entry} />}
            {entry.text && (
              <blockquote class="text" dir="auto">
                {entry.text}
              </blockquote>
            )}
            {entry.ballots && <Ballots entry={entry} />}
          </div>
        </li>
      ))}
    </ol>
  );
}
