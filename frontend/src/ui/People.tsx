import { useState } from "preact/hooks";
import { hueOf, signOf } from "../art/faces";
import type { Person } from "../protocol";
import { commonWords } from "../words/common/common";
import { Icon } from "./Icon";
import "./people.css";

const SEARCH_ABOVE = 20;
const LONG_NAME = 9;

const plain = (name: string) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function Avatar({ person }: { person: Person }) {
  return (
    <span class="avatar" style={{ "--hue": hueOf(person) }} aria-hidden="true">
      {signOf(person)}
    </span>
  );
}

interface Props {
  label: string;
  people: Person[];
  chosen?: number[] | null;
  /** Those who can be picked, if not all. The others come last, struck out, and look the same from a step away. */
  allowed?: number[];
  /** Whether those chosen show their place. */
  ranked?: boolean;
  /** A character in place of the avatar. */
  sign?: (id: number) => string | undefined;
  /** A word under the name. */
  note?: (id: number) => string | undefined;
  pick: (id: number) => void;
}

export function Picker({ label, people, chosen, allowed, ranked, sign, note, pick }: Props) {
  const [search, setSearch] = useState("");
  const isBarred = (person: Person) => allowed !== undefined && !allowed.includes(person.id);
  const shown = people
    .filter((person) => plain(person.name).includes(plain(search.trim())))
    .sort((a, b) => Number(isBarred(a)) - Number(isBarred(b)) || a.name.localeCompare(b.name));

  function badgeOf(person: Person) {
    const place = (chosen?.indexOf(person.id) ?? -1) + 1;
    if (place && !ranked) return <Icon name="check" />;
    const shownSign = place || sign?.(person.id);
    if (!shownSign) return <Avatar person={person} />;
    return (
      <span class="avatar sign" aria-hidden={!place}>
        {shownSign}
      </span>
    );
  }

  return (
    <div class="picker" role="group" aria-label={label}>
      {people.length > SEARCH_ABOVE && (
        <input
          type="search"
          autocomplete="off"
          aria-label={commonWords().search}
          placeholder={commonWords().search}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {shown.map((person) => (
        <button
          key={person.id}
          class={person.name.length > LONG_NAME ? "long" : ""}
          aria-pressed={chosen === undefined ? undefined : Boolean(chosen?.includes(person.id))}
          aria-disabled={isBarred(person)}
          onClick={() => pick(person.id)}
        >
          {badgeOf(person)}
          <span>
            <bdi>{person.name}</bdi>
            {note?.(person.id) && <small>{note(person.id)}</small>}
          </span>
        </button>
      ))}
    </div>
  );
}
