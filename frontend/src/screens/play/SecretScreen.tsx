import { useEffect, useMemo, useState } from "preact/hooks";
import { hasVariantCards } from "../../art/variants";
import { MINUTE, SECOND } from "../../net/clock";
import type { Card, Command, PowerName, Screen } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { Dialog } from "../../ui/Dialog";
import { useFetched, useOnHidden } from "../../ui/hooks";
import { lazy } from "../../ui/lazy";
import { Pending } from "../../ui/Pending";
import { cardWords, hasVariantWords, loadVariantWords } from "../../words/play/cards";
import { powerWords } from "../../words/play/powers";
import { secretWords } from "../../words/play/secret";
import { CardClaim } from "./CardClaim";
import { Until } from "./Heading";
import { Notebook } from "./Notebook";
import { cardOffers, leadingOffer, trueOffers } from "./secret-offers";
import { SecretChoice } from "./SecretChoice";
import { CardFrame, TrueChoices } from "./SecretOverview";
import "./secret.css";

const REFRESH = 5 * SECOND;
/** By day on the daily clock, when the hunt is hours away. */
const SLOW_REFRESH = 10 * SECOND;
const LEFT_OPEN = 2 * MINUTE;

export type SecretPage = "overview" | "notebook" | PowerName;

/** The same wait for every card, in a game whose variants have words yet to come. */
const PagesWithVariants = lazy(async () => {
  await loadVariantWords();
  return Pages;
});

/** The same frame, colours and gestures for every card, so that a glance tells nothing. */
export function SecretScreen({ first, close }: { first: SecretPage; close: () => void }) {
  const [touchedAt, touch] = useState(0);
  const Shown = hasVariantCards(useGameView().game) && !hasVariantWords() ? PagesWithVariants : Pages;
  useOnHidden(close);
  useEffect(() => {
    const timer = setTimeout(close, LEFT_OPEN);
    return () => clearTimeout(timer);
  }, [touchedAt]);
  return (
    <Dialog title={secretWords().title} class="secret" close={close}>
      <div class="secret-body" onClick={(event) => touch(event.timeStamp)}>
        <Until />
        <Shown first={first} close={close} />
      </div>
    </Dialog>
  );
}

function Pages({ first, close }: { first: SecretPage; close: () => void }) {
  const gameView = useGameView();
  const { game } = gameView;
  const secret = secretWords();
  const [page, turnTo] = useState(first);
  const [picked, pick] = useState<Card>();
  const claim = picked && game.claimable.includes(picked) ? picked : undefined;
  const { role, personal, problem, send } = useScreen(claim);
  const [ofCard, ofAnyone] = [cardOffers(role), trueOffers(personal, gameView)];
  const back = () => turnTo("overview");

  if (page === "notebook") return <Notebook hunch={ofAnyone.hunch} turnTo={turnTo} close={close} />;
  const offer = [...ofCard, ...ofAnyone.all].find(({ power, status }) => power === page && status === "open");
  if (offer) {
    const caveat = claim && ofCard.includes(offer) ? secret.countsIf(cardWords().cards[claim].name) : secret.counts;
    return <SecretChoice key={page} offer={offer} caveat={caveat} send={send} back={back} />;
  }

  const claiming = game.settings.alibis && !claim;
  const lead = leadingOffer(ofCard, gameView)?.power;
  return (
    <>
      {claiming ? (
        <CardClaim pick={pick} />
      ) : (
        <CardFrame role={role} personal={personal} claim={claim} unclaim={() => pick(undefined)} turnTo={turnTo}>
          <Pending problem={problem} />
        </CardFrame>
      )}
      <TrueChoices personal={personal} turnTo={turnTo} />
      <footer>
        <button onClick={close}>{secret.hide}</button>
        {role && (
          <button class="primary wary" onClick={() => turnTo(lead ?? "notebook")}>
            <span>{lead ? powerWords(lead).title : secret.notebook.title}</span>
          </button>
        )}
      </footer>
    </>
  );
}

interface Received {
  screen: Screen;
  claim?: Card;
  /** It holds every command that was counted by then. */
  asOf: number;
}

/** What is true comes with any card's screen, so until one is claimed it is read from the first on offer. */
function useScreen(claim?: Card) {
  const { game, own, night, session, post } = useGameView();
  const [latest, keep] = useState<Received>();
  const card = claim ?? game.claimable[0];
  const query = useMemo(() => ({ type: "screen", card }) as const, [card, claim]);
  // A command whose reply won't bring this screen may yet change it.
  const mayChange = session.outbox.waiting.some(({ then }) => then !== query);
  const { value, problem } = useFetched(
    async () => ({ asOf: performance.now(), screen: await session.ask(query), claim }),
    [query, mayChange],
    game.settings.timing.pace === "daily" && !night ? SLOW_REFRESH : REFRESH,
  );
  useEffect(() => keep((held) => (held && value && held.asOf > value.asOf ? held : value)), [value]);

  /** The reply brings the screen, so that a choice never reads as unmade once it has counted. */
  async function send(command: Command): Promise<boolean> {
    const isOpenChoice = "power" in command && own.offers.some(({ power }) => power === command.power);
    const reply = await post(command, isOpenChoice ? {} : { secret: true, then: query });
    if (reply?.answer?.type === "screen") keep({ asOf: performance.now(), screen: reply.answer, claim });
    return reply !== undefined;
  }

  const isClaimed = latest?.claim === claim && (claim !== undefined || !game.settings.alibis);
  return { role: isClaimed ? latest?.screen.role : undefined, personal: latest?.screen.personal, problem, send };
}
