import { useState } from "preact/hooks";
import { EMOJIS, MAX_EPITAPH_LENGTH } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { Dialog } from "../../ui/Dialog";
import { submitted } from "../../ui/hooks";
import { Avatar } from "../../ui/People";
import { profileWords } from "../../words/narration/profile";
import { lobbyWords } from "../../words/play/lobby";
import "./profile.css";

interface Props {
  saved: { emoji: string | null; epitaph: string | null };
  close: () => void;
}

export function Profile({ saved, close }: Props) {
  const { me, post } = useGameView();
  const words = profileWords();
  const [emoji, setEmoji] = useState(saved.emoji);
  const [epitaph, setEpitaph] = useState(saved.epitaph ?? "");
  const extra = [...epitaph.trim()].length - MAX_EPITAPH_LENGTH;

  function save() {
    void post({ type: "personalise", emoji, epitaph });
    close();
  }

  return (
    <Dialog title={lobbyWords().profile.title} close={close}>
      <form id="profile" class="scroll stack profile" onSubmit={submitted(save)}>
        <label>
          {words.yourEpitaph}
          <input
            dir="auto"
            autocomplete="off"
            placeholder={words.example}
            value={epitaph}
            onInput={(event) => setEpitaph(event.currentTarget.value)}
          />
          <small>{words.shown}</small>
        </label>
        {extra > 0 && (
          <p class="trouble" role="alert">
            {words.tooLong(extra)}
          </p>
        )}
        <b aria-hidden="true">{words.emoji}</b>
        <div class="emojis" role="group" aria-label={words.emoji}>
          <button type="button" aria-label={words.initial} aria-pressed={!emoji} onClick={() => setEmoji(null)}>
            <Avatar person={{ id: me.id, name: me.name }} />
          </button>
          {EMOJIS.map((one) => (
            <button key={one} type="button" aria-pressed={one === emoji} onClick={() => setEmoji(one)}>
              {one}
            </button>
          ))}
        </div>
      </form>
      <small class="centred">{words.frozen}</small>
      <footer>
        <button form="profile" class="primary" disabled={extra > 0}>
          {words.save}
        </button>
      </footer>
    </Dialog>
  );
}
