import { useEffect, useState } from "preact/hooks";
import { hasVariantCards } from "../../art/variants";
import { MINUTE } from "../../net/clock";
import type { PowerName } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { Dialog } from "../../ui/Dialog";
import { useOnHidden } from "../../ui/hooks";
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
import { useScreen } from "./use-screen";
import "./secret.css";

const LEFT_OPEN = 2 * MINUTE;

export type SecretPage = "overview" | "notebook" | PowerName;

/** The same wait for every card, in a game whose variants have words yet to come. */
const PagesWithVariants = lazy(() => loadVariantWords().then(() => ({ Pages })), "Pages");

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
  const { claim, pick, unclaim, role, personal, problem, send } = useScreen();
  const [ofCard, ofAnyone] = [cardOffers(role, game), trueOffers(personal, gameView)];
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
        <CardFrame role={role} personal={personal} claim={claim} unclaim={unclaim} send={send} turnTo={turnTo}>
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
