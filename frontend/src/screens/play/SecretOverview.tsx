import type { ComponentChildren } from "preact";
import type { Card, Fact, FactKind, Offer, Panel } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { useNotebook } from "../../state/notebook";
import { Icon } from "../../ui/Icon";
import { cardName } from "../../words/play/card-name";
import { cardWords } from "../../words/play/cards";
import { powerWords } from "../../words/play/powers";
import { secretWords } from "../../words/play/secret";
import { Pack } from "./Pack";
import { cardOffers, stands, stateOf, trueOffers } from "./secret-offers";
import type { SecretPage } from "./SecretScreen";
import type { SignalProps } from "./SignalForm";

/** The pack's panel says these too. */
const IN_THE_PACK: FactKind[] = ["accomplice", "accomplice_vote"];

interface Props {
  personal?: Panel;
  turnTo: (page: SecretPage) => void;
}

interface FrameProps extends Props {
  role?: Panel;
  claim?: Card;
  unclaim: () => void;
  send: SignalProps["send"];
  /** Stands in for the screen until it comes. */
  children: ComponentChildren;
}

/** All that depends on the card. With alibis it may be invented, so nothing that is sure to be true goes in it. */
export function CardFrame({ role, personal, claim, unclaim, send, turnTo, children }: FrameProps) {
  const { game } = useGameView();
  const secret = secretWords();
  const offers = cardOffers(role, game);
  const facts = [...((claim ? undefined : personal)?.facts ?? []), ...(role?.facts ?? [])].filter(
    ({ kind }) => !(role?.pack && IN_THE_PACK.includes(kind)),
  );
  return (
    <section class="card-frame" aria-label={secret.yourCard}>
      <header>
        <h3>{claim ? cardName(claim) : secret.yourCard}</h3>
        {claim && (
          <button class="quiet" onClick={unclaim}>
            {secret.otherCard}
          </button>
        )}
      </header>
      <p class="hint">{claim ? secret.invented : secret.telling}</p>
      <div class="scroll" tabIndex={0} aria-live="polite">
        {!role && children}
        {role && <Facts facts={facts} />}
        {offers.map((offer) => (
          <OfferLine key={offer.power} offer={offer} idle={secret.unchosen} turnTo={turnTo} />
        ))}
        {role?.pack && <Pack pack={role.pack} step={game.step.id} send={send} />}
        {role && !offers.length && (
          <>
            {claim && <p>{cardWords().cards[claim].power}</p>}
            <p>{secret.nothing}</p>
          </>
        )}
      </div>
    </section>
  );
}

/** What is true whatever card was claimed, and is offered to all. */
export function TrueChoices({ personal, turnTo }: Props) {
  const gameView = useGameView();
  const { game, living } = gameView;
  const { marks } = useNotebook();
  const secret = secretWords();
  const { hunch, inCase } = trueOffers(personal, gameView);
  const marked = living.filter(({ id }) => marks[id]).length;
  return (
    <section class="true-choices" aria-label={secret.alwaysTrue}>
      <h3>{secret.alwaysTrue}</h3>
      {game.settings.alibis && !game.settings.preset && (
        <div class="true-facts" tabIndex={0}>
          {personal?.facts.length ? <Facts facts={personal.facts} /> : personal && secret.noFact}
        </div>
      )}
      <div class="tiles">
        <Line title={secret.notebook.title} state={secret.notebook.state(marked)} open={() => turnTo("notebook")} />
        <HunchLine hunch={hunch} turnTo={turnTo} />
        {inCase.map((offer) => (
          <OfferLine key={offer.power} offer={offer} turnTo={turnTo} />
        ))}
      </div>
    </section>
  );
}

export function HunchLine({ hunch, turnTo }: { hunch?: Offer; turnTo: Props["turnTo"] }) {
  const { title, later } = powerWords("hunch");
  return hunch ? <OfferLine offer={hunch} turnTo={turnTo} /> : <Line title={title} state={later} />;
}

function Facts({ facts }: { facts: Fact[] }) {
  const { name } = useGameView();
  const lines = [...facts]
    .sort((a, b) => (b.day ?? Infinity) - (a.day ?? Infinity) || 0)
    .flatMap(
      ({ kind, players, card, day }) =>
        cardWords().facts[kind]?.(players.map(name), card ? cardName(card) : "", day ?? 0) ?? [],
    );
  return (
    <>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </>
  );
}

function OfferLine({ offer, idle, turnTo }: { offer: Offer; idle?: string; turnTo: Props["turnTo"] }) {
  const gameView = useGameView();
  const { title, when } = powerWords(offer.power);
  return (
    <Line
      title={title}
      state={stateOf(offer, gameView) ?? when ?? idle}
      done={offer.status !== "spent" && stands(offer, gameView)}
      open={offer.status === "open" ? () => turnTo(offer.power) : undefined}
    />
  );
}

function Line({ title, state, done, open }: { title: string; state?: string; done?: boolean; open?: () => void }) {
  const text = (
    <span>
      <b>{title}</b>
      <small>
        {done && <Icon name="check" />}
        {state}
      </small>
    </span>
  );
  return open ? (
    <button class="secret-line" onClick={open}>
      {text}
      <Icon name="next" />
    </button>
  ) : (
    <div class="secret-line">{text}</div>
  );
}
