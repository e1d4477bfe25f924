import { useState } from "preact/hooks";
import { CARDS } from "../../art/CardArt";
import { spaced } from "../../state/codes";
import { useGameView } from "../../state/game-view";
import { houseRulesOn } from "../../state/variants";
import { flash } from "../../ui/flash";
import { preparationWords } from "../../words/desk/preparation";
import { reuseWords } from "../../words/desk/reuse";
import { tripWords } from "../../words/desk/trip";
import { cardWords } from "../../words/play/cards";
import { dateOf } from "../../words/time";
import { isolated } from "../../words/typography";
import { variantName } from "../play/VariantsOn";
import { describeDays } from "./Days";
import { earlierGames, reuseOf, type EarlierGame } from "./earlier-games";
import { settingsOf } from "./settings";
import "./reuse.css";

/** Takes the cards, rules and hours of a game that this phone's owner led before. */
export function Reuse() {
  const gameView = useGameView();
  const { game, post } = gameView;
  const words = reuseWords();
  const [isOpen, setIsOpen] = useState(false);
  const games = game.trial ? [] : earlierGames(game.code, settingsOf(gameView));
  if (!games.length) return null;

  async function reuse(earlier: EarlierGame) {
    setIsOpen(false);
    const replies = await Promise.all(reuseOf(earlier).map((command) => post(command)));
    if (replies.every(Boolean)) flash(words.done);
  }

  return (
    <details class="panel reuse" open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{words.title}</summary>
      {isOpen && (
        <div class="stack">
          <p class="hint">{words.kept}</p>
          {games.map((earlier) => (
            <Offer key={earlier.code} earlier={earlier} take={() => reuse(earlier)} />
          ))}
        </div>
      )}
    </details>
  );
}

function Offer({ earlier, take }: { earlier: EarlierGame; take: () => unknown }) {
  const { game, zone } = useGameView();
  const words = reuseWords();
  const { code, name, seenAt, players, cards, settings } = earlier;
  const { timing, house_rules, double_above, alibis } = settings;
  const title = name ? isolated(name) : spaced(code);
  const deck = CARDS.filter((card) => cards[card]).map(
    (card) => `${cardWords().cards[card].name}\u00a0×${cards[card]}`,
  );
  const rules = houseRulesOn(house_rules).map(variantName);
  const days = describeDays(timing);
  return (
    <section class="stack" aria-label={title}>
      <h3>
        {title} {seenAt && <small>{dateOf(seenAt, zone)}</small>}
      </h3>
      <p>
        <b>{words.cardsFor(players)}</b> {deck.join(", ")}.{" "}
        {players !== game.players.length && <small>{words.otherTable}</small>}
      </p>
      <p>
        <b>{words.rules}</b> {rules.length ? `${rules.join(", ")}.` : words.usualRules}{" "}
        {double_above && tripWords().twoPlaces(double_above)} {!alibis && preparationWords().withoutAlibis}
      </p>
      <p>
        <b>{days.title}.</b> {days.hint} {timing.pace === "daily" && words.night(timing.hours)}
      </p>
      <button onClick={take}>{words.take}</button>
    </section>
  );
}
