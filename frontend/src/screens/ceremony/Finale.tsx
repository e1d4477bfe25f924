import { useEffect } from "preact/hooks";
import { useGameView } from "../../state/game-view";
import { Avatar } from "../../ui/People";
import { ceremonyWords } from "../../words/ceremony/ceremony";
import { gameWords } from "../../words/play/game";
import { Ending } from "../play/Now";
import { Name } from "./Name";
import type { BeatOf } from "./timeline";
import { TurningCard } from "./TurningCard";
import "./finale.css";

const KITES = 14;
const NAMED_WINNERS = 6;

export function Pack({ pack, unmasked }: BeatOf<"pack">) {
  const { person } = useGameView();
  const words = ceremonyWords();
  useEffect(() => void Ending.preload(), []);
  return (
    <div class="tidings">
      <p class="headline">{words.over}</p>
      <p class="caption">{words.pack}</p>
      <ul class="unmasking" style={{ "--size": Math.min(8.5, 12.5 / Math.sqrt(pack.length)) }}>
        {pack.map((id, at) => (
          <li key={id}>
            <TurningCard card={at < unmasked ? person(id).card : undefined} />
            <p>{at < unmasked ? <Name id={id} /> : "?"}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Victory({ entry }: BeatOf<"victory">) {
  const { game, person } = useGameView();
  const winners = game.outcome?.winners ?? [];
  return (
    <div class="tidings triumph">
      {winners.length > 0 &&
        Array.from({ length: KITES }, (_, at) => (
          <svg key={at} viewBox="0 0 50 30" style={{ "--at": at, "--across": ((at * 5) % KITES) / KITES }}>
            <path d="M3 20C13-4 49 4 47 27 39 15 18 11 3 20" />
          </svg>
        ))}
      <p class="headline">{entry.result && gameWords().results[entry.result]}</p>
      <ul class="faces" style={{ "--size": Math.min(4, 11 / Math.sqrt(winners.length)) }}>
        {winners.map((id) => (
          <li key={id}>
            <Avatar person={person(id)} />
            {winners.length <= NAMED_WINNERS && <Name id={id} />}
          </li>
        ))}
      </ul>
    </div>
  );
}
