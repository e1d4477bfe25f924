import { useEffect, useState } from "preact/hooks";
import { forgetSeat, lastView, type KnownSeat } from "../../net/seats";
import { problemOf, SIGNED_OUT, type Problem } from "../../net/socket";
import { catchUp, RECENT_GAMES } from "../../state/catch-up";
import { spaced } from "../../state/codes";
import { deleteGame } from "../../state/delete-game";
import { href } from "../../state/route";
import { confirm } from "../../ui/confirm";
import { useTask } from "../../ui/hooks";
import { MenuLine } from "../../ui/MenuLine";
import { explain, Trouble } from "../../ui/Trouble";
import { timeWords } from "../../words/common/time";
import { createWords } from "../../words/entrance/create";
import { knownGamesWords } from "../../words/entrance/known-games";
import { gameWords } from "../../words/play/game";
import { isolated } from "../../words/typography";

interface Props {
  seats: KnownSeat[];
  changed: () => void;
}

function titleOf(seat: KnownSeat): string {
  const name = lastView(seat)?.public.settings.name;
  return name ? isolated(name) : spaced(seat.code);
}

export function KnownGames({ seats, changed }: Props) {
  const home = knownGamesWords();
  const [lost, setLost] = useState<Record<string, Problem>>({});
  const task = useTask();
  const rematches = seats.map((seat) => lastView(seat)?.public.rematch);

  useEffect(() => {
    for (const seat of seats.slice(0, RECENT_GAMES)) {
      catchUp(seat).then(changed, (error) => {
        const problem = problemOf(error);
        if (SIGNED_OUT.includes(problem)) setLost((others) => ({ ...others, [seat.code]: problem }));
      });
    }
  }, []);

  async function removeTrial(seat: KnownSeat) {
    const isOwn = seat.glance.standing.includes("meneur");
    if (!(await confirm(isOwn ? home.deleteTrial : home.forgetTrial))) return;
    if (isOwn) await deleteGame(seat);
    else forgetSeat(seat.code);
    changed();
  }

  function hintOf({ code, glance: { day, step, trial } }: KnownSeat): string {
    if (lost[code]) return explain(lost[code]);
    const marks = [trial && createWords().trialTitle, rematches.includes(code) && home.rematch];
    return [...marks, day && timeWords().day(day), gameWords().steps[step]].filter(Boolean).join(" · ");
  }

  return (
    <section class="panel">
      <h2>{home.myGames}</h2>
      {seats.map((seat) => (
        <div key={seat.code} class="stack">
          <MenuLine
            title={`${titleOf(seat)} · ${isolated(seat.glance.name)}`}
            hint={hintOf(seat)}
            to={href(seat.code)}
          />
          {seat.glance.trial && (
            <button class="quiet" disabled={task.busy} onClick={() => task.run(() => removeTrial(seat))}>
              {home.removeTrial}
            </button>
          )}
        </div>
      ))}
      <Trouble problem={task.problem} />
    </section>
  );
}
