/** The corrections that need more than a name. */

import { useState } from "preact/hooks";
import { CARDS } from "../../art/CardArt";
import type { Command, Person } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { Dialog } from "../../ui/Dialog";
import { submitted, useTask } from "../../ui/hooks";
import { Picker } from "../../ui/People";
import { Trouble } from "../../ui/Trouble";
import { commonWords } from "../../words/common/common";
import { peopleWords } from "../../words/desk/people";
import { cardWords } from "../../words/play/cards";
import { gameWords } from "../../words/play/game";
import { NobodyButton } from "../play/NobodyButton";
import { control } from "./control";

interface Props {
  person: Person;
  close: () => void;
}

export function BallotForm({ person, close }: Props) {
  const gameView = useGameView();
  const { game, own, living, name } = gameView;
  const { title, hint } = peopleWords().cast_ballot(name(person.id));
  // The server refuses to replace a ballot that was cast after this warning was left out.
  const replace = Boolean(own.desk?.own_ballots.includes(person.id));
  const warning = replace ? peopleWords().replacesBallot(name(person.id)) : "";

  function cast(target: number | null) {
    const command: Command = { type: "cast_ballot", step: game.step.id, member: person.id, target, replace };
    close();
    const ballot = target === null ? `${gameWords().blank}.` : peopleWords().ballotFor(name(target));
    void control(gameView, { title, hint: `${warning}\n\n${ballot}`.trim() }, command);
  }

  const targets = living.filter((other) => other !== person || game.step.name === "election");
  return (
    <Dialog title={title} close={close}>
      <p class="hint">{hint}</p>
      {warning && (
        <p>
          <b>{warning}</b>
        </p>
      )}
      <Picker label={title} people={targets} pick={cast} />
      {game.settings.house_rules.blank_ballot && game.step.name === "vote" && <NobodyButton pick={() => cast(null)} />}
    </Dialog>
  );
}

export function CardForm({ person, close }: Props) {
  const gameView = useGameView();
  const { title, hint } = peopleWords().change_card(gameView.name(person.id));
  return (
    <Dialog title={title} close={close}>
      <p class="hint">{hint}</p>
      <div class="picker">
        {CARDS.map((card) => {
          const { name } = cardWords().cards[card];
          const command: Command = { type: "change_card", step: gameView.game.step.id, member: person.id, card };
          const change = () => {
            close();
            void control(gameView, { title, hint: peopleWords().newCard(name) }, command);
          };
          return (
            <button key={card} onClick={change}>
              {name}
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}

export function NameForm({ person, close }: Props) {
  const gameView = useGameView();
  const [name, setName] = useState(person.name);
  const task = useTask();
  const rename = () => gameView.session.attempt({ type: "rename", member: person.id, name }).then(close);
  return (
    <Dialog title={peopleWords().rename(gameView.name(person.id)).title} close={close}>
      <form class="stack" onSubmit={submitted(() => task.run(rename))}>
        <label>
          {peopleWords().newName}
          <input
            required
            dir="auto"
            maxLength={200}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <Trouble problem={task.problem} />
        <button class="primary" disabled={task.busy}>
          {commonWords().confirm}
        </button>
      </form>
    </Dialog>
  );
}
