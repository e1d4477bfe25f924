import type { Entry } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { useJournal } from "../../state/journal";
import { href, route } from "../../state/route";
import { Trouble } from "../../ui/Trouble";
import { commonWords } from "../../words/common/common";
import { timeWords } from "../../words/common/time";
import { gameWords } from "../../words/play/game";
import { journalWords } from "../../words/tabs/journal";
import { timeOf } from "../../words/time";
import { Entries } from "../play/Entries";
import { ShareNews } from "../play/Share";
import { pilotsAct } from "./deeds";
import { Votes } from "./Votes";
import "./journal.css";

export function Journal() {
  const { game } = useGameView();
  const journal = journalWords();
  const { value, problem } = useJournal();
  const entries = value ?? game.news;
  const onVotes = route.value[2] === "votes";
  return (
    <>
      <nav class="switch" aria-label={commonWords().tabs.journal}>
        <a href={href(game.code, "journal")} aria-current={!onVotes || undefined}>
          {journal.events}
        </a>
        <a href={href(game.code, "journal", "votes")} aria-current={onVotes || undefined}>
          {journal.votes}
        </a>
      </nav>
      {!value && <Trouble problem={problem} />}
      {onVotes ? <Votes entries={entries} /> : <Days entries={entries} />}
    </>
  );
}

function Days({ entries }: { entries: Entry[] }) {
  const { zone } = useGameView();
  const days = [...new Set(entries.map((entry) => entry.day))].sort((a, b) => b - a);
  if (!days.length) return <p class="lead">{journalWords().empty}</p>;
  return days.map((day) => (
    <section key={day} class="panel">
      <h2>{day ? timeWords().day(day) : gameWords().steps.lobby}</h2>
      <Entries
        entries={entries.filter((entry) => entry.day === day)}
        retell={pilotsAct}
        aside={(entry, previous) => (
          <div class="entry-head">
            {entry.at !== previous?.at && <small>{timeOf(entry.at, zone)}</small>}
            <ShareNews entries={[entry]} class="quiet" />
          </div>
        )}
      />
    </section>
  ));
}
