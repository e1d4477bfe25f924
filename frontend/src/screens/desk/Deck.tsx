import { useRef } from "preact/hooks";
import { CardArt, CARDS } from "../../art/CardArt";
import { MAX_PLAYERS, type Card } from "../../protocol";
import { FILLER, isVariant } from "../../state/cards";
import { useGameView } from "../../state/game-view";
import { deckWords } from "../../words/desk/deck";
import { cardWords } from "../../words/play/cards";
import { lobbyWords } from "../../words/play/lobby";
import { Outlook } from "./Outlook";
import { cardsOf, pinning } from "./settings";
import "./deck.css";

/** The composition, as a pilot sets it. */
export function Deck() {
  const gameView = useGameView();
  const { game, post } = gameView;
  const deck = deckWords();
  const cards = cardsOf(gameView);
  const change = (card: Card, by: number) => post(pinning(card, (cards[card] ?? 0) + by));
  // A variant is added from its own page. Its row stays when it falls to none, so that nothing moves under the finger.
  const listed = useRef(new Set<Card>()).current;
  for (const card of CARDS) if (!isVariant(card) || cards[card]) listed.add(card);
  // A deck that an earlier release chose is fixed whole, and has no pins.
  const { proposed, pinned = [] } = game.lobby ?? {};
  const isChosen = (card: Card) => card !== FILLER && !proposed && (!pinned.length || pinned.includes(card));
  return (
    <section class="panel">
      <h2>{lobbyWords().composition}</h2>
      <p class="hint">{deck.following}</p>
      <ul class="deck">
        {CARDS.filter((card) => listed.has(card)).map((card) => {
          const { name } = cardWords().cards[card];
          const count = (card === FILLER ? game.composition : cards)[card] ?? 0;
          return (
            <li key={card} class={count ? "row" : "row gone"}>
              <CardArt card={card} />
              <b class="grow">
                {name} {isChosen(card) && <small>{deck.chosen}</small>}
              </b>
              {card === FILLER ? (
                <output class="filler" aria-label={name}>
                  {count}
                </output>
              ) : (
                <>
                  <button
                    class="round"
                    aria-label={deck.fewer(name)}
                    disabled={!count}
                    onClick={() => change(card, -1)}
                  >
                    −
                  </button>
                  <output aria-label={name}>{count}</output>
                  <button
                    class="round"
                    aria-label={deck.more(name)}
                    disabled={count >= MAX_PLAYERS}
                    onClick={() => change(card, 1)}
                  >
                    +
                  </button>
                </>
              )}
            </li>
          );
        })}
      </ul>
      <div class="deck-outlook" role="status">
        <Outlook />
      </div>
      <button disabled={proposed} onClick={() => post({ type: "compose", cards: null })}>
        {deck.backToProposal}
      </button>
    </section>
  );
}
