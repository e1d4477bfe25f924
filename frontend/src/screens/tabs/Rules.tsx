import { CardArt, CARDS } from "../../art/CardArt";
import { CARD_CAMPS, type Card, type PublicView } from "../../protocol";
import { isVariant } from "../../state/cards";
import { useGameView } from "../../state/game-view";
import { commonWords } from "../../words/common/common";
import { cardName } from "../../words/play/card-name";
import { ruleWords } from "../../words/tabs/rules";
import { EntrancePage } from "../entrance/EntrancePage";
import { amendedCard } from "../play/amended-rules";
import { OwnRules } from "../play/GameRules";
import { pointsFor, type Point } from "./rule-points";
import "./steps.css";
import "./rules.css";

export function RulesAlone() {
  return (
    <EntrancePage title={commonWords().tabs.rules}>
      <Rulebook />
    </EntrancePage>
  );
}

export function Rules() {
  return (
    <>
      <OwnRules />
      <Rulebook game={useGameView().game} />
    </>
  );
}

/** In a game, it keeps to that game's rules, and says how many of each card it has. */
function Rulebook({ game }: { game?: PublicView }) {
  const rules = ruleWords();
  return (
    <>
      <Section title={rules.goal.title} points={pointsFor(game, rules.goal.points)} />
      <section class="panel">
        <h2>{rules.round.title}</h2>
        <ol class="steps">
          {pointsFor(game, rules.round.points).map(([title, body]) => (
            <li key={title}>
              <b>{title}</b> {body}
            </li>
          ))}
        </ol>
      </section>
      {CARDS.filter((card) => !isVariant(card) || game?.composition[card]).map((card) => (
        <CardRule key={card} card={card} game={game} />
      ))}
      {rules.sections.map(({ title, points }) => (
        <Section key={title} title={title} points={pointsFor(game, points)} />
      ))}
    </>
  );
}

function Section({ title, points }: { title: string; points: Point[] }) {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {points.map(([lead, body]) => (
        <p key={lead}>
          <b>{lead}</b> {body}
        </p>
      ))}
    </section>
  );
}

function CardRule({ card, game }: { card: Card; game?: PublicView }) {
  const { power, details } = amendedCard(card, game);
  const rules = ruleWords();
  return (
    <section class="panel rule-card">
      <CardArt card={card} />
      <div>
        <h2>{cardName(card)}</h2>
        <small>
          {rules.camps[CARD_CAMPS[card] ?? "solo"]}
          {game && ` · ${rules.dealt(game.composition[card] ?? 0)}`}
        </small>
      </div>
      <p>{power}</p>
      <p class="hint">{details}</p>
    </section>
  );
}
