import { useState } from "preact/hooks";
import { CardArt } from "../../art/CardArt";
import { knownSeats } from "../../net/seats";
import { GAME_CODE_LENGTH } from "../../protocol";
import { readCode } from "../../state/codes";
import { go, href, replace } from "../../state/route";
import { isMeantForSeat } from "../../state/seat-codes";
import { submitted } from "../../ui/hooks";
import { lazy } from "../../ui/lazy";
import { entranceWords } from "../../words/entrance/entrance";
import { homeWords } from "../../words/entrance/home";
import { EntrancePage } from "./EntrancePage";
import "./home.css";

const KnownGames = lazy(() => import("./KnownGames"), "KnownGames");

export function Home() {
  const home = homeWords();
  const [seats, setSeats] = useState(knownSeats);
  return (
    <EntrancePage title="Planchistes" lead={home.tagline}>
      {seats.length ? <KnownGames seats={seats} changed={() => setSeats(knownSeats())} /> : <CardFan />}
      <CodeForm />
      <a class="button" href={href("new")}>
        {home.create}
      </a>
      <a class="button" href={href("new", "trial")}>
        {entranceWords().trial}
      </a>
    </EntrancePage>
  );
}

function CardFan() {
  return (
    <div class="fan">
      <CardArt card="moniteur" />
      <CardArt card="kitesurfeur" />
      <CardArt card="planchiste" />
    </div>
  );
}

function CodeForm() {
  const home = homeWords();
  const [typed, setTyped] = useState("");
  const [wrongLength, setWrongLength] = useState(false);

  function enter() {
    const { game, seat } = readCode(typed);
    if (isMeantForSeat(seat)) replace(game, "seat", seat);
    else if (seat || game.length < GAME_CODE_LENGTH) setWrongLength(true);
    else go(game);
  }

  return (
    <form class="panel" onSubmit={submitted(enter)}>
      <label>
        {entranceWords().code}
        <input
          class="code"
          required
          placeholder="ABC 347"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setWrongLength(false);
          }}
        />
      </label>
      {wrongLength && (
        <p class="trouble" role="alert">
          {home.codeTooShort}
        </p>
      )}
      <button class="primary">{home.join}</button>
    </form>
  );
}
