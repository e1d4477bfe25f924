import { Icon } from "../../ui/Icon";
import { turnWords } from "../../words/play/turn";
import "./choice.css";

interface Props {
  hint: string;
  /** The choice that the server holds, in words. */
  counted?: string;
  sending: boolean;
  withdraw: () => void;
}

/** For a choice that each tap sends: the hint until there is one, then how it stands. */
export function ChoiceStatus({ hint, counted, sending, withdraw }: Props) {
  const words = turnWords();
  const status = sending ? words.sending : counted;
  return (
    <div class="open-choice" role="status">
      <p class={status ? "hint unseen" : "hint"}>{hint}</p>
      {status && (
        <div class="choice-state">
          <Icon name={sending ? "clock" : "check"} />
          <span>{status}</span>
          {!sending && (
            <button class="quiet" onClick={withdraw}>
              {words.withdraw}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
