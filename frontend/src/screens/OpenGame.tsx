import "../words/day";
import { useEffect, useMemo, useState } from "preact/hooks";
import { preloadCards } from "../art/CardArt";
import { hasVariantCards, preloadVariantCards } from "../art/variants";
import { askToPersist } from "../net/persistence";
import { forgetSeat, noteMovedAway, seatIn, type Seat } from "../net/seats";
import { Session } from "../net/session";
import { inChatApp, inIphoneBrowser } from "../phone/device";
import { reloadWouldLose } from "../phone/releases";
import { hasSeatNews } from "../state/calls";
import { spaced } from "../state/codes";
import { GameView, GameViewContext, useGameView } from "../state/game-view";
import { lazy } from "../ui/lazy";
import { Trouble } from "../ui/Trouble";
import { commonWords } from "../words/common/common";
import { entranceWords } from "../words/entrance/entrance";
import { language } from "../words/language";
import { Staged } from "./Curtain";
import { Drawable } from "./Drawable";
import { EntrancePage } from "./entrance/EntrancePage";
import { Frame, isTelevision } from "./Frame";

const Damaged = lazy(() => import("./Damaged"), "Damaged");
const OpenHomeScreen = lazy(() => import("./entrance/HomeScreen"), "OpenHomeScreen");
const SeatNews = lazy(() => import("./SeatNews"), "SeatNews");
const SignedOut = lazy(() => import("./entrance/SignedOut"), "SignedOut");

/** A game in which this phone has a seat. */
export function OpenGame({ seat, setSeat }: { seat: Seat; setSeat: (seat?: Seat) => void }) {
  const session = useMemo(() => new Session(seat), [seat]);
  const [view, signedOut] = [session.view.value, session.signedOut.value];
  const gameView = useMemo(() => view && new GameView(session, view), [view]);
  const wasSeated = Boolean(view ?? seat.view);
  const [notOnHomeScreen, setNotOnHomeScreen] = useState(false);
  const mayBeOnHomeScreen = signedOut === "seat_moved" && inIphoneBrowser && !inChatApp;
  const isReal = view?.public.trial === false;
  const hasVariants = view !== undefined && hasVariantCards(view.public);
  const damaged = session.trouble.value === "damaged_game" && <Damaged seat={seat} />;

  useEffect(() => {
    session.open();
    preloadCards();
    reloadWouldLose.check = () => session.outbox.waiting.length > 0 || Boolean(document.querySelector("textarea"));
    return () => session.close();
  }, [session]);

  // Fetched at a flip, these pictures would load on their holders' phones alone.
  useEffect(() => {
    if (hasVariants) preloadVariantCards();
  }, [hasVariants]);

  useEffect(() => {
    if (isReal) void askToPersist();
  }, [isReal]);

  useEffect(() => {
    if (seatIn(seat.code)?.pushedTo === undefined) return;
    import("../phone/push").then(({ keepSubscribed }) => keepSubscribed(session)).catch(() => undefined);
  }, [session, language.value]);

  useEffect(() => {
    if (!signedOut) return;
    const stored = seatIn(seat.code);
    // Another tab of this browser may hold the new token.
    if (stored && stored.token !== seat.token) setSeat(stored);
    else if (wasSeated) {
      forgetSeat(seat.code);
      if (mayBeOnHomeScreen) noteMovedAway(seat.code);
      // The seat may have come here under another token: with the game before this rematch, or in a lost reply.
      if (signedOut !== "seat_moved") return;
      import("../state/catch-up")
        .then(({ findSeat }) => findSeat(seat.code))
        .then(
          () => setSeat(seatIn(seat.code)),
          () => undefined,
        );
    }
    // With no view, the token was made for a join that never arrived, and serves for the next try.
    else setSeat(undefined);
  }, [signedOut]);

  if (mayBeOnHomeScreen && wasSeated && !notOnHomeScreen) {
    return <OpenHomeScreen code={seat.code} deny={() => setNotOnHomeScreen(true)} />;
  }
  if (signedOut && wasSeated) return <SignedOut code={seat.code} reason={signedOut} />;
  if (!gameView) {
    return (
      <EntrancePage title={spaced(seat.code)} lead={damaged ? undefined : commonWords().loading}>
        <Trouble problem={session.trouble.value} />
        {damaged}
      </EntrancePage>
    );
  }
  return (
    <GameViewContext.Provider value={gameView}>
      {gameView.game.trial && <aside class="trial">{entranceWords().trial}</aside>}
      {damaged}
      <Drawable>
        <Staged>
          <Frame />
          <PersonalNews />
        </Staged>
      </Drawable>
    </GameViewContext.Provider>
  );
}

function PersonalNews() {
  const gameView = useGameView();
  return hasSeatNews(gameView) && !isTelevision(gameView) ? <SeatNews /> : null;
}
