import { RIBBON } from "../../art/ribbon";
import { useGameView } from "../../state/game-view";
import { awardWords } from "../../words/play/awards";
import { awardText, finaleOf, type Award } from "./finale";
import "./awards.css";

/** A magnifying glass, a mask, a pair of scales and a ghost. */
export const EMBLEMS: Record<Award["kind"], string> = {
  flair: "M10 16a6 6 0 1 0 0-12 6 6 0 0 0 0 12m4.5-1.5L20 20M7 10a3 3 0 0 1 3-3",
  liar: "M2 8q5-2 10 1 5-3 10-1 0 9-6 9-2 0-4-2.5Q10 17 8 17q-6 0-6-9m4 3.5 3 1m9-1-3 1",
  accused: "M12 3v17m-4 0h8M5 8l14-3M5 8l-3 7q3 3 6 0zm14-3-3 7q3 3 6 0z",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 9.5v2m5-2v2",
};

export function Awards() {
  const { game, names } = useGameView();
  const { awards } = finaleOf(game);
  if (!awards.length) return null;
  return (
    <section class="awards">
      <h2>{awardWords().title}</h2>
      <ul>
        {awards.map((award) => {
          const { title, fact } = awardText(award);
          return (
            <li key={award.kind}>
              <Medal kind={award.kind} />
              <div>
                <h3>{title}</h3>
                <b>{names(award.players)}</b>
                <p>{fact}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function Medal({ kind }: { kind: Award["kind"] }) {
  return (
    <svg class={`medal ${kind}`} viewBox="0 0 48 62" aria-hidden="true">
      <path class="ribbon" d={RIBBON} />
      <circle cx="24" cy="24" r="22" />
      <path d={EMBLEMS[kind]} transform="translate(9.6 9.6) scale(1.2)" />
    </svg>
  );
}
