import { CardArt } from "../../art/CardArt";
import type { Entry } from "../../protocol";
import { joinsCampLater } from "../../state/cards";
import { useGameView } from "../../state/game-view";
import { Icon } from "../../ui/Icon";
import { Avatar } from "../../ui/People";
import { ceremonyWords } from "../../words/ceremony/ceremony";
import { cardName } from "../../words/play/card-name";
import { cardWords } from "../../words/play/cards";
import { gameWords } from "../../words/play/game";
import { epitaphAt, narrate } from "../play/narration";
import { captionOf, factOf, leadInOf } from "./commentary";
import { Name } from "./Name";
import { tellsItsLine, type BeatOf } from "./timeline";
import { TurningCard } from "./TurningCard";
import "./fate.css";

const FACES_SHOWN = 4;

/** A name, then its card. Until the card, whoever is spared looks just like whoever is out. */
export function Fate(beat: BeatOf<"fate">) {
  const { entry, phase } = beat;
  const gameView = useGameView();
  const id = entry.players?.[0] ?? 0;
  const isSpared = entry.kind === "spared";
  const isTold = phase === "card";
  // Another player's card may be what spares them, and theirs then stays down.
  const rescuer = isSpared && !joinsCampLater(entry.card) ? entry.card : undefined;
  const epitaph = epitaphAt(entry, gameView);
  return (
    <div class="fate">
      <div class="named">
        <p class="caption">{captionOf(entry, gameView)}</p>
        <p class="headline">
          <Name id={id} />
        </p>
      </div>
      <div class={isTold ? "hand told" : "hand"}>
        <TurningCard card={isTold && !rescuer ? entry.card : undefined} />
        {isTold && rescuer && <CardArt card={rescuer} name={cardWords().cards[rescuer].name} />}
      </div>
      <div class="telling">
        {isTold && (
          <div class="plaque">
            <b>{isSpared ? factOf(entry, gameView) : cardOf(entry)}</b>
            {tellsItsLine(beat) && (
              <>
                <p>{narrate(entry, gameView)}</p>
                {epitaph && <q dir="auto">{epitaph}</q>}
              </>
            )}
          </div>
        )}
      </div>
    </div>
  );
}

function cardOf({ card, camp }: Entry): string {
  const words = ceremonyWords();
  if (!card) return words.staysDown;
  return words.card(camp ? `${cardName(card)} (${gameWords().camps[camp]})` : cardName(card));
}

/** The moment before a shot lands, or a tie-break is told. */
export function Deciding({ entry }: BeatOf<"decision">) {
  const words = ceremonyWords();
  const isShot = entry.cause === "shot";
  return (
    <div class="tidings">
      <div class="sweeping">
        {isShot ? (
          <svg class="icon" viewBox="0 0 24 24">
            <path d="M12 20a8 8 0 1 0 0-16 8 8 0 0 0 0 16m0-19v7m0 8v7M1 12h7m8 0h7M12 12h0" />
          </svg>
        ) : (
          <Icon name="crown" />
        )}
      </div>
      <p class="headline">{isShot ? words.lastShot : words.tieBreak}</p>
      <p class="plaque">
        <b>{leadInOf(entry, useGameView())}</b>
      </p>
    </div>
  );
}

/** An outcome that turns no card: a new Maire, a calm night, a tie, a tie-break, an empty verdict. */
export function News(beat: BeatOf<"news">) {
  const { entry } = beat;
  const gameView = useGameView();
  const headlines: Partial<Record<Entry["kind"], string>> = ceremonyWords().headlines;
  const faces = entry.players?.length && entry.players.length <= FACES_SHOWN ? entry.players : [];
  return (
    <div class="tidings">
      <p class="headline">{headlines[entry.kind]}</p>
      <ul class="faces">
        {faces.map((id) => (
          <li key={id}>
            <Avatar person={gameView.person(id)} />
            <Name id={id} />
          </li>
        ))}
        {entry.with_nobody && (
          <li>
            <span class="avatar blank" />
            {ceremonyWords().blank}
          </li>
        )}
      </ul>
      <div class="plaque">
        <b>{factOf(entry, gameView)}</b>
        {tellsItsLine(beat) && <p>{narrate(entry, gameView)}</p>}
      </div>
    </div>
  );
}
