import { useEffect, useRef, useState } from "preact/hooks";
import { CardArt } from "../../art/CardArt";
import { PLAIN_CARDS, type Person } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { cardWords } from "../../words/play/cards";
import { endingWords } from "../../words/play/ending";
import { castOf, finaleOf } from "./finale";

const FOLD_ABOVE = 12;
const SHOWN_WHEN_FOLDED = 9;
const LONG_NAME = 9;

const cardOf = ({ card }: Person) => card && cardWords().cards[card].name;

/** Everyone's card, the pack's first. */
export function Cast() {
  const { pack, allies, couples, survivors, others, neverCame } = castOf(useGameView().game);
  const ending = endingWords();
  return (
    <>
      {pack.length + allies.length > 0 && <Unmasked pack={pack} allies={allies} />}
      {couples.length > 0 && (
        <section class="panel couples">
          <h2>{ending.couples(couples.length)}</h2>
          {couples.map((lovers, place) => (
            <Couple key={place} lovers={lovers} />
          ))}
        </section>
      )}
      <Group title={ending.survivors} people={survivors} List={Portraits} />
      <Group title={ending.others} people={others} List={Departures} />
      <Group title={ending.neverCame} people={neverCame} List={Portraits} />
    </>
  );
}

/** The cards turn over when they come into sight, clear of the buttons at the foot of the screen. */
function Unmasked({ pack, allies }: { pack: Person[]; allies: Person[] }) {
  const ending = endingWords();
  const panel = useRef<HTMLElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const onSight = (changes: IntersectionObserverEntry[]) =>
      changes.some((one) => one.isIntersecting) && setSeen(true);
    const observer = new IntersectionObserver(onSight, { rootMargin: "0px 0px -35%" });
    if (panel.current) observer.observe(panel.current);
    return () => observer.disconnect();
  }, []);
  return (
    <section ref={panel} class={seen ? "panel unmasked" : "panel unmasked unseen"}>
      <h2>{ending.pack}</h2>
      {pack.length > 0 && <p>{ending.packWas(pack.length)}</p>}
      <Suspects people={pack} />
      {allies.length > 0 && <h3>{ending.allies}</h3>}
      <Suspects people={allies} />
    </section>
  );
}

function Suspects({ people }: { people: Person[] }) {
  if (!people.length) return null;
  return (
    <ul class={people.length > 2 ? "hands portraits" : "hands portraits few"}>
      {people.map((person, place) => (
        <li key={person.id} style={{ "--place": place / people.length }}>
          <span class="turning">
            <CardArt card={person.card} />
            <CardArt />
          </span>
          <Name person={person} />
          {person.card !== PLAIN_CARDS.planchistes && <small>{cardOf(person)}</small>}
          <small>{person.dead ? <Fate person={person} /> : endingWords().standing}</small>
        </li>
      ))}
    </ul>
  );
}

function Couple({ lovers }: { lovers: Person[] }) {
  const { starCrossed, together, parted } = endingWords();
  const opposed = new Set(lovers.flatMap(({ camp }) => camp ?? [])).size > 1;
  return (
    <>
      <div class="lovers">
        {lovers.map((lover) => (
          <div key={lover.id}>
            <CardArt card={lover.card} />
            <Name person={lover} />
          </div>
        ))}
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 21C5 16 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 7.5-10 12.5z" />
        </svg>
      </div>
      <p>{opposed ? starCrossed : lovers.some(({ dead }) => dead) ? parted : together}</p>
    </>
  );
}

/** A long list is folded, so that the awards stay within reach. */
function Group({ title, people, List }: { title: string; people: Person[]; List: typeof Portraits }) {
  if (!people.length) return null;
  const folded = people.length > FOLD_ABOVE ? people.slice(SHOWN_WHEN_FOLDED) : [];
  return (
    <section class="panel cast">
      <h2>{title}</h2>
      <List people={people.slice(0, people.length - folded.length)} />
      {folded.length > 0 && (
        <details>
          <summary>{endingWords().showAll(folded.length)}</summary>
          <List people={folded} />
        </details>
      )}
    </section>
  );
}

function Portraits({ people }: { people: Person[] }) {
  return (
    <ul class="hands portraits">
      {people.map((person) => (
        <li key={person.id}>
          <CardArt card={person.card} />
          <Name person={person} />
          <small>{cardOf(person)}</small>
        </li>
      ))}
    </ul>
  );
}

function Departures({ people }: { people: Person[] }) {
  return (
    <ul class="hands departures">
      {people.map((person) => (
        <li key={person.id}>
          <CardArt card={person.card} />
          <div>
            <Name person={person} />
            <small>
              {cardOf(person)} · <Fate person={person} />
            </small>
            {person.epitaph && <q dir="auto">{person.epitaph}</q>}
          </div>
        </li>
      ))}
    </ul>
  );
}

function Name({ person: { name } }: { person: Person }) {
  return (
    <b class={name.length > LONG_NAME ? "long" : ""}>
      <bdi>{name}</bdi>
    </b>
  );
}

function Fate({ person: { id, dead } }: { person: Person }) {
  const fall = finaleOf(useGameView().game).fallen.find(({ player }) => player === id);
  return <>{dead && fall && endingWords().fates[dead](fall.day)}</>;
}
