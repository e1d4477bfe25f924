import { Fragment } from "preact";
import { download } from "../../phone/share";
import type { ChangeView, Entry, HunchScore } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { useJournal } from "../../state/journal";
import { href } from "../../state/route";
import { useFetched } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Pending } from "../../ui/Pending";
import { Avatar } from "../../ui/People";
import { timeWords } from "../../words/common/time";
import { storyWords } from "../../words/tabs/story";
import { Entries, isNotable } from "../play/Entries";
import { finaleOf } from "../play/finale";
import { GhostRanking } from "../play/GhostRanking";
import { Chapter } from "./Chapter";
import { DayLinks, idOfDay } from "./DayLinks";
import { wholeStory } from "./deeds";
import { plot, withCards } from "./plot";
import { record } from "./record";
import "./roll.css";
import "./journal.css";
import "./story.css";

/** The journal and the downloaded record keep the mishaps. */
const isOfThePlot = (entry: Entry) => isNotable(entry) && !["undone", "dozed_off", "piloted"].includes(entry.kind);

export function StoryPage() {
  return useGameView().game.outcome ? <Story /> : <p class="lead">{storyWords().notYet}</p>;
}

function Story() {
  const gameView = useGameView();
  const { value: story, problem } = useFetched(() => wholeStory(gameView.session), [gameView.game.step.id]);
  const { value: written, problem: journalProblem } = useJournal();
  if (!story || !written) return <Pending problem={problem ?? journalProblem} />;
  const journal = withCards(written, story.hands);
  const save = () =>
    download(`planchistes-${gameView.game.code}.txt`, "text/plain", `\ufeff${record(story, journal, gameView)}`);
  return (
    <>
      {story.days.length > 1 && <DayLinks days={story.days.map(({ day }) => day)} />}
      <Opening changes={story.days.flatMap((day) => day.changes)} />
      {plot(story.days, journal).map(({ day, passages }) => (
        <section key={day.day} id={idOfDay(day.day)} class="panel story-day" tabIndex={-1}>
          <h2>{timeWords().day(day.day)}</h2>
          {passages.map(({ entries, secrets }) => (
            <Fragment key={secrets ?? "last"}>
              {entries.some(isOfThePlot) && <Entries entries={entries.filter(isOfThePlot)} />}
              {secrets && <Chapter day={day} time={secrets} />}
            </Fragment>
          ))}
        </section>
      ))}
      <Hunches scores={story.hunches} />
      <Ghosts />
      <button onClick={save}>{storyWords().download}</button>
      <a class="button primary" href={href(gameView.game.code, "now")}>
        {storyWords().backToEnding}
      </a>
    </>
  );
}

/** Those who joined the pack later are left to their own day. */
function Opening({ changes }: { changes: ChangeView[] }) {
  const { game, names } = useGameView();
  const story = storyWords();
  const fromTheStart = (seats: number[]) => seats.filter((seat) => !changes.some(({ player }) => player === seat));
  const [pack, allies] = [fromTheStart(finaleOf(game).pack), fromTheStart(finaleOf(game).allies)];
  return (
    <p class="opening">
      {story.opening(game.players.filter(({ away }) => !away).length, names(pack), pack.length)}{" "}
      {pack.length > 0 && allies.length > 0 && story.allies(names(allies), allies.length)}
    </p>
  );
}

function Ghosts() {
  const { session, game } = useGameView();
  const { value: ghosts } = useFetched(() => session.ask({ type: "ghosts" }), [game.step.id]);
  if (!ghosts?.ranking.some(({ points }) => points > 0)) return null;
  return (
    <section class="panel">
      <h2>{storyWords().ghosts}</h2>
      <GhostRanking scores={ghosts.ranking} />
    </section>
  );
}

function Hunches({ scores }: { scores: HunchScore[] }) {
  const { person } = useGameView();
  const story = storyWords();
  const best = scores[0]?.right;
  if (best === undefined) return null;
  return (
    <section class="panel">
      <h2>{story.hunches}</h2>
      <ol class="roll">
        {scores.map((score) => (
          <li key={score.player}>
            <Avatar person={person(score.player)} />
            <div>
              <b>
                <bdi>{person(score.player).name}</bdi>
              </b>
              <small>{story.score(score)}</small>
            </div>
            {best > 0 && score.right === best && <Icon name="crown" />}
          </li>
        ))}
      </ol>
    </section>
  );
}
