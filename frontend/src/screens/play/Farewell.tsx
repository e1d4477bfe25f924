import { useGameView } from "../../state/game-view";
import { ghostWords } from "../../words/ghosts/ghosts";
import { Spirit } from "./Spirit";

/** Tells a player that they are out, in the same words whatever their card and their death. */
export function Farewell({ close }: { close: () => void }) {
  const { me, name } = useGameView();
  const { title, camp, game, enter } = ghostWords().farewell;
  return (
    <section class="beyond farewell" aria-labelledby="farewell">
      <Spirit />
      <div class="stack" role="status">
        <h2 id="farewell">{title(name(me.id))}</h2>
        <p class="lead">{camp}</p>
      </div>
      <button class="primary wary" onClick={close}>
        {enter}
      </button>
      <p>{game}</p>
    </section>
  );
}
