import { CardArt } from "../../art/CardArt";
import type { Entry, Person } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { Icon, type IconName } from "../../ui/Icon";
import { Avatar } from "../../ui/People";
import { televisionWords } from "../../words/television/television";
import { sentence } from "../play/Entries";
import { epitaphAt, narrate } from "../play/narration";
import { Fit } from "./Fit";
import { isAnnouncement, isCall, type Happening } from "./happenings";
import "./stage.css";

const PORTRAYED: Entry["kind"][] = ["died", "spared", "elected", "new_mayor", "revived", "admitted", "arrived"];
const MOST_FACES = 4;
const MOST_LINES = 8;

const EMBLEMS: Partial<Record<Entry["kind"], IconName>> = {
  dawn: "sunrise",
  election_opened: "crown",
  election_called: "crown",
  nightfall: "eye",
  vote_opened: "people",
  vote_closed: "people",
  undone: "back",
  dozed_off: "clock",
};

const isPortrayed = (entry: Entry) => PORTRAYED.includes(entry.kind);

/** The newest event, which stays until another comes. The announcements that came with a dawn go on the board. */
export function Stage({ happening }: { happening: Happening }) {
  const [first, ...rest] = happening;
  if (!first) return null;
  const told = rest.filter((entry) => !isAnnouncement(entry));
  const portraits = [first, ...told].filter(isPortrayed).length;
  return (
    <Fit key={first.id} largest={1.75}>
      <div class={`tv-happening ${portraits > 1 ? "tv-several" : ""}`}>
        {[first, ...told].map((entry) => {
          if (isAnnouncement(entry)) return <Announcement key={entry.id} entry={entry} />;
          if (isPortrayed(entry)) return <Portrait key={entry.id} entry={entry} />;
          if (entry.kind === "vote_closed" && portraits) return null;
          const leads = !portraits && entry === (first.kind === "dawn" ? first : (told.at(-1) ?? first));
          return <Line key={entry.id} entry={entry} happening={happening} leads={leads} />;
        })}
      </div>
    </Fit>
  );
}

function Line({ entry, happening, leads }: { entry: Entry; happening: Happening; leads: boolean }) {
  const gameView = useGameView();
  const [fact, line] = [sentence(entry, happening, gameView), narrate(entry, gameView)];
  if (!leads) return <p class="tv-line">{line ?? fact}</p>;
  if (isCall(entry)) return <Call entry={entry} />;
  const faces = (entry.players ?? []).map(gameView.person);
  return (
    <div class="tv-headline">
      <div class="tv-faces">
        {faces.length && faces.length <= MOST_FACES ? (
          faces.map((person) => <Avatar key={person.id} person={person} />)
        ) : (
          <Emblem entry={entry} />
        )}
      </div>
      <h2>{fact}</h2>
      {line && line !== fact && <p class="tv-narration">{line}</p>}
    </div>
  );
}

function Call({ entry }: { entry: Entry }) {
  const { yetToVote } = useGameView();
  const { night, election, vote, calledOff } = televisionWords().calls;
  const ballot = entry.kind === "election_opened" ? election : yetToVote ? vote : calledOff;
  const { title, hint } = entry.kind === "nightfall" ? night : ballot;
  return (
    <div class="tv-headline">
      <Emblem entry={entry} />
      <h2>{title}</h2>
      <p class="tv-narration">{hint}</p>
    </div>
  );
}

function Emblem({ entry }: { entry: Entry }) {
  return (
    <span class="tv-emblem">
      <Icon name={EMBLEMS[entry.kind] ?? "wave"} />
    </span>
  );
}

function Portrait({ entry }: { entry: Entry }) {
  const gameView = useGameView();
  const person = gameView.person(entry.players?.[0] ?? 0);
  const [line, epitaph] = [narrate(entry, gameView), epitaphAt(entry, gameView)];
  const crowned = entry.kind === "elected" || entry.kind === "new_mayor";
  return (
    <article class="tv-portrait">
      <Likeness person={crowned ? { ...person, card: undefined } : person} crowned={crowned} />
      <div>
        <h2 dir="auto">{person.name}</h2>
        {line && <p class="tv-narration">{line}</p>}
        <p class="tv-fact">{sentence(entry, [], gameView)}</p>
        {epitaph && (
          <q class="tv-epitaph" dir="auto">
            {epitaph}
          </q>
        )}
      </div>
    </article>
  );
}

/** A player's card once it is public, and their avatar until then. */
export function Likeness({ person, crowned }: { person: Person; crowned?: boolean }) {
  return (
    <span class="tv-likeness">
      {person.card ? <CardArt card={person.card} /> : <Avatar person={person} />}
      {crowned && <Icon name="crown" />}
    </span>
  );
}

export function Announcement({ entry }: { entry: Entry }) {
  const text = entry.text ?? "";
  return (
    <figure class="tv-announcement">
      <figcaption>{sentence(entry, [], useGameView())}</figcaption>
      <blockquote class={text.split("\n").length <= MOST_LINES ? "text" : ""} dir="auto">
        {text}
      </blockquote>
    </figure>
  );
}
