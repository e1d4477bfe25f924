import { useState } from "preact/hooks";
import { arrive } from "../../state/arrive";
import { spaced } from "../../state/codes";
import { replace } from "../../state/route";
import { readSeatCode } from "../../state/seat-codes";
import { submitted, useTask } from "../../ui/hooks";
import { Trouble } from "../../ui/Trouble";
import { reclaimWords } from "../../words/entrance/reclaim";

/** The field holds the game's code too, since a slip may be in either. */
export function SeatCodeForm({ code, seatCode }: { code: string; seatCode?: string }) {
  const { byCode, reclaim } = reclaimWords();
  const [typed, setTyped] = useState(seatCode ? `${code} ${spaced(seatCode, 4)}` : "");
  const [tried, setTried] = useState<string>();
  const task = useTask();
  const read = readSeatCode(typed, code);

  async function enter() {
    setTried(typed);
    if (!read) return;
    await arrive(read.game, { code: read.seat });
    replace(read.game);
  }

  return (
    <form class="panel" onSubmit={submitted(() => task.run(enter))}>
      <label>
        {byCode.label}
        <input
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {!seatCode && <p class="hint">{byCode.hint}</p>}
      {tried === typed && <Trouble problem={task.problem} />}
      {tried === typed && !read && (
        <p class="trouble" role="alert">
          {byCode.wrongLength}
        </p>
      )}
      <button class={seatCode || typed ? "primary" : ""} disabled={task.busy}>
        {reclaim}
      </button>
    </form>
  );
}
