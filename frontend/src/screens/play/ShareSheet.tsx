import { createPortal } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { paint } from "../../art/picture/paint";
import type { Picture } from "../../art/picture/picture";
import { hasVariantCards } from "../../art/variants";
import { load, save } from "../../net/storage";
import { saveFile } from "../../phone/share";
import { copyField, dataUrlOf, shareWithFile } from "../../phone/share-file";
import type { Entry } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { useEntriesAfter } from "../../state/journal";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Pending } from "../../ui/Pending";
import { fetchEnglish, language, type Language } from "../../words/language";
import { loadVariantWords } from "../../words/play/cards";
import { momentWords } from "../../words/play/moments";
import { shareWords } from "../../words/share/share";
import { bulletinOf } from "./bulletin";
import { episodeOf } from "./episode";
import { compose, type Message } from "./phrases";
import { posterOf } from "./poster";
import "./share.css";

type Choice = Language | "both";
type Status = "copied" | "selected" | "saved" | "notSent";

const CHOICE_KEY = "share-language";
const isChoice = (value: unknown): value is Choice => value === "fr" || value === "en" || value === "both";

interface Props {
  headline?: Entry;
  close: () => void;
}

/** Outside its button's panel, whose styles it would take. */
export function ShareSheet({ headline, close }: Props) {
  return createPortal(
    <Dialog title={momentWords().share} class="share" close={close}>
      {headline ? <News headline={headline} /> : <Ending />}
    </Dialog>,
    document.body,
  );
}

function News({ headline }: { headline: Entry }) {
  const gameView = useGameView();
  // The journal may be ahead of the view, which waits for a staging to end.
  const last = gameView.game.news.at(-1)?.id ?? 0;
  const entries = useEntriesAfter(headline.id - 1).filter(({ id }) => id <= last);
  if (!entries.length) return <Pending />;
  const name = `${headline.day}-${headline.kind === "dawn" ? "aube" : "verdict"}`;
  return <Languages message={bulletinOf(episodeOf(headline, entries), gameView)} name={name} />;
}

const Ending = () => <Languages message={posterOf(useGameView())} name="fin" />;

function Languages({ message, name }: { message: Message; name: string }) {
  const { game } = useGameView();
  const words = shareWords();
  const [choice, setChoice] = useState(load(CHOICE_KEY, isChoice) ?? language.value);
  const [fetched, setFetched] = useState<Partial<Record<Choice, boolean>>>({});
  useEffect(() => {
    const fetchWords = async () => {
      if (hasVariantCards(game)) await loadVariantWords();
      if (choice !== "fr") await fetchEnglish();
    };
    const note = (done: boolean) => () => setFetched((known) => ({ ...known, [choice]: done }));
    fetchWords().then(note(true), note(false));
  }, [choice]);

  function choose(chosen: Choice) {
    save(CHOICE_KEY, chosen);
    setChoice(chosen);
  }

  const labels: Record<Choice, string> = { fr: "Français", en: "English", both: words.both };
  return (
    <>
      <div class="share-languages" role="group" aria-label={words.languages}>
        {(["fr", "en", "both"] as const).map((one) => (
          <button key={one} aria-pressed={one === choice} onClick={() => choose(one)}>
            {labels[one]}
          </button>
        ))}
      </div>
      {fetched[choice] ? (
        <Preview key={choice} name={name} {...compose(message, choice === "both" ? ["fr", "en"] : [choice])} />
      ) : (
        <div class="scroll">{fetched[choice] === false ? <p role="alert">{words.noWords}</p> : <Pending />}</div>
      )}
    </>
  );
}

/** Drawn before any tap, since Safari opens its share sheet only in the tap itself. Null if that fails. */
function usePainted(picture: Picture, name: string) {
  const key = JSON.stringify(picture);
  const [painted, setPainted] = useState<{ key: string; image: { file: File; url: string } | null }>();
  useEffect(() => {
    let wanted = true;
    const prepare = async () => {
      const file = new File([await paint(picture)], `planchistes-${name}.png`, { type: "image/png" });
      return { file, url: await dataUrlOf(file) };
    };
    void prepare()
      .catch(() => null)
      .then((image) => wanted && setPainted({ key, image }));
    return () => void (wanted = false);
  }, [key]);
  return painted?.key === key ? painted.image : undefined;
}

function Preview({ picture, text, name }: { picture: Picture; text: string; name: string }) {
  const words = shareWords();
  const image = usePainted(picture, name);
  const field = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState<Status>();

  async function send() {
    setStatus((await shareWithFile(text, image?.file)) ? undefined : "notSent");
  }

  async function copy() {
    setStatus(field.current && (await copyField(field.current)) ? "copied" : "selected");
  }

  function keep() {
    if (image) saveFile(image.file);
    setStatus("saved");
  }

  return (
    <>
      <div class="scroll" tabIndex={0} role="region" aria-label={words.picture}>
        <div class="stack">
          {image ? (
            <img src={image.url} alt={words.picture} />
          ) : image === null ? (
            <p>{words.noPicture}</p>
          ) : (
            <Pending />
          )}
          <label>
            {words.text}
            <textarea ref={field} readOnly rows={8} value={text} />
          </label>
        </div>
      </div>
      <p class="hint" role="status">
        {status && words[status]}
      </p>
      <div class="row">
        <button onClick={copy}>{words.copy}</button>
        <button disabled={!image} onClick={keep}>
          {words.save}
        </button>
      </div>
      {"share" in navigator && (
        <button class="primary" disabled={image === undefined} onClick={send}>
          <Icon name="share" />
          {words.send}
        </button>
      )}
    </>
  );
}
