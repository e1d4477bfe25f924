import { Icon, type IconName } from "../../ui/Icon";
import { gameWords } from "../../words/play/game";
import "./choice.css";

interface Props {
  chosen?: boolean;
  pick: () => void;
  label?: string;
  icon?: IconName;
}

/** Below the names of a `Picker`. Unless it is given another label, it casts a blank ballot. */
export function NobodyButton({ chosen, pick, label = gameWords().nobody, icon = "close" }: Props) {
  return (
    <div class="picker nobody">
      <button aria-pressed={chosen} onClick={pick}>
        <Icon name={chosen ? "check" : icon} />
        {label}
      </button>
    </div>
  );
}
