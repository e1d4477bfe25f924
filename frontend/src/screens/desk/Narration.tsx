import { useRef, useState } from "preact/hooks";
import {
  MAX_LINE_LENGTH,
  MAX_PILOTS_LINES,
  TOPICS_ABOUT_SOMEONE,
  type EpitaphView,
  type LineView,
} from "../../protocol";
import { useGameView } from "../../state/game-view";
import { flash } from "../../ui/flash";
import { submitted, useFetched } from "../../ui/hooks";
import { explain, Trouble } from "../../ui/Trouble";
import { deskWords } from "../../words/desk/desk";
import { profileWords } from "../../words/narration/profile";
import { writingWords } from "../../words/narration/writings";
import { PLACEHOLDER, asStored, withName } from "../play/placeholder";
import { control } from "./control";

type Topic = LineView["topic"];

/** The pilots' own lines, and the epitaphs that they may have to erase. */
export function Narration() {
  const { session, view, may } = useGameView();
  const { value, problem } = useFetched(() => session.ask({ type: "writings" }), [view.revisions.public]);
  return (
    <>
      {may("add_line") && <NewLine isFull={(value?.lines.length ?? 0) >= MAX_PILOTS_LINES} />}
      {!value && <Trouble problem={problem} />}
      {value && value.lines.length > 0 && <Lines lines={value.lines} />}
      {value && value.epitaphs.length > 0 && <Epitaphs epitaphs={value.epitaphs} />}
    </>
  );
}

function NewLine({ isFull }: { isFull: boolean }) {
  const { own, name, post, waiting } = useGameView();
  const words = writingWords();
  const field = useRef<HTMLTextAreaElement>(null);
  const [topic, setTopic] = useState<Topic>("death");
  const [draft, setDraft] = useState("");
  const text = asStored(draft);
  const takesName = TOPICS_ABOUT_SOMEONE.some((one) => one === topic);
  const fault = isFull ? explain("too_many_lines") : text && faultOf(text, takesName);

  function insertName() {
    const input = field.current;
    if (!input) return;
    input.setRangeText(words.placeholder, input.selectionStart, input.selectionEnd, "end");
    input.focus();
    setDraft(input.value);
  }

  async function add() {
    if (!(await post({ type: "add_line", topic, text }))) return;
    setDraft((now) => (now === draft ? "" : now));
    flash(deskWords().done);
  }

  return (
    <form class="panel" onSubmit={submitted(add)}>
      <h2>{deskWords().sections.narration.title}</h2>
      <p class="hint">{words.intro}</p>
      <label>
        {words.topic}
        <select value={topic} onChange={(event) => setTopic(event.currentTarget.value as Topic)}>
          {Object.entries(words.topics).map(([key, title]) => (
            <option key={key} value={key}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <label>
        {words.text}
        <textarea
          ref={field}
          rows={3}
          placeholder={takesName ? words.example : ""}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        {takesName && <small>{words.anyone}</small>}
      </label>
      {takesName && (
        <button type="button" onClick={insertName}>
          {words.insertName}
        </button>
      )}
      {fault && (
        <p class="trouble" role="status">
          {fault}
        </p>
      )}
      {text && !fault && (
        <div>
          <small>{words.preview}</small>
          <blockquote>{withName(text, name(own.id))}</blockquote>
        </div>
      )}
      <button class="primary" disabled={!text || Boolean(fault) || waiting.some(({ type }) => type === "add_line")}>
        {words.add}
      </button>
    </form>
  );
}

function faultOf(text: string, takesName: boolean): string | undefined {
  const extra = [...text].length - MAX_LINE_LENGTH;
  if (extra > 0) return profileWords().tooLong(extra);
  if (takesName === text.includes(PLACEHOLDER)) return undefined;
  return explain(takesName ? "line_needs_a_name" : "line_takes_no_name");
}

function Lines({ lines }: { lines: LineView[] }) {
  const gameView = useGameView();
  const words = writingWords();
  const shown = (line: LineView) => withName(line.text, words.placeholder);
  const remove = (line: LineView) =>
    gameView.propose(
      { title: words.removal.title, body: line.told ? words.removal.kept : shown(line), action: words.remove },
      { type: "remove_line", line: line.id },
    );
  return (
    <section class="panel">
      <h2>{words.yours(lines.length, MAX_PILOTS_LINES)}</h2>
      {lines.map((line) => (
        <div key={line.id}>
          <div class="row">
            <small class="grow">
              {[words.topics[line.topic], line.told && words.told].filter(Boolean).join(" · ")}
            </small>
            {gameView.may("remove_line") && (
              <button class="quiet fixed" onClick={() => remove(line)}>
                {words.remove}
              </button>
            )}
          </div>
          <blockquote>{shown(line)}</blockquote>
        </div>
      ))}
    </section>
  );
}

/** Folded, so that a pilot who trusts the group keeps the surprise. */
function Epitaphs({ epitaphs }: { epitaphs: EpitaphView[] }) {
  const gameView = useGameView();
  const words = writingWords();
  const erase = (member: number) =>
    control(gameView, words.erasure(gameView.name(member)), { type: "erase_epitaph", member });
  return (
    <section class="panel">
      <details>
        <summary>{words.epitaphs(epitaphs.length)}</summary>
        <div class="stack">
          {epitaphs.map(({ member, text }) => (
            <div key={member}>
              <div class="row">
                <small class="grow">{gameView.name(member)}</small>
                <button class="quiet fixed" onClick={() => erase(member)}>
                  {words.erase}
                </button>
              </div>
              <blockquote dir="auto">{text}</blockquote>
            </div>
          ))}
        </div>
      </details>
    </section>
  );
}
