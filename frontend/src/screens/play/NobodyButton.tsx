import { Icon } from "../../ui/Icon";
import { gameWords } from "../../words/play/game";
import "./ballots.css";

/** A blank ballot, below the names of a `Picker`. */
export function NobodyButton({ chosen, pick }: { chosen?: boolean; pick: () => void }) {
  return (
    <div class="picker nobody">
      <button aria-pressed={chosen} onClick={pick}>
        <Icon name={chosen ? "check" : "close"} />
        {gameWords().nobody}
      </button>
    </div>
  );
}
