import { useEffect, useState } from "preact/hooks";
import { glanceAt } from "./net/glance";
import { hasMovedAway, seatIn, type Seat } from "./net/seats";
import { Join } from "./screens/entrance/Join";
import { Lobby } from "./screens/play/lazy-lobby";
import { readCode } from "./state/codes";
import { route } from "./state/route";
import { Confirmation } from "./ui/confirm";
import { lazy } from "./ui/lazy";

const OpenGame = lazy(() => import("./screens/OpenGame"), "OpenGame");
const Home = lazy(() => import("./screens/entrance/Home"), "Home");
const Create = lazy(() => import("./screens/entrance/Create"), "Create");
const Reclaim = lazy(() => import("./screens/entrance/Reclaim"), "Reclaim");
const Reserved = lazy(() => import("./screens/entrance/Reserved"), "Reserved");
const OpenHomeScreen = lazy(() => import("./screens/entrance/HomeScreen"), "OpenHomeScreen");
const RulesAlone = lazy(() => import("./screens/tabs/Rules"), "RulesAlone");

export function App() {
  return (
    <>
      <Page />
      <Confirmation />
    </>
  );
}

function Page() {
  const [first, page, detail] = route.value;
  if (!first) return <Home />;
  if (first === "new") return <Create trial={page === "trial"} />;
  if (first === "rules") return <RulesAlone />;
  const code = readCode(first).game;
  if (route.value.at(-1) === "reserved") return <Reserved key={`${code}/${detail}`} code={code} seatCode={detail} />;
  if (page === "seat") return <Reclaim key={`${code}/${detail}`} code={code} seatCode={detail} />;
  return <JoinOrPlay key={code} code={code} />;
}

/** A game's address leads to the game if this phone has a seat in it, and else to the form for one. */
function JoinOrPlay({ code }: { code: string }) {
  const [seat, setSeat] = useState(() => seatIn(code));
  const [movedAway, setMovedAway] = useState(() => hasMovedAway(code));
  // The game loads while the name is typed.
  useEffect(() => void loadGame(seat), []);
  if (seat) return <OpenGame key={seat.token} seat={seat} setSeat={setSeat} />;
  if (movedAway) return <OpenHomeScreen code={code} deny={() => setMovedAway(false)} />;
  return <Join code={code} joined={() => setSeat(seatIn(code))} />;
}

/** The page holds only the join form. The home page and a seat's game load first, with nothing drawn before them. */
export async function loadFirstScreen() {
  const [first = ""] = route.value;
  const seat = seatIn(readCode(first).game);
  if (seat) await loadGame(seat);
  else if (!first) await Home.preload();
}

function loadGame(seat?: Seat) {
  const step = glanceAt(seat?.view)?.step ?? "lobby";
  return Promise.all([OpenGame.preload(), step === "lobby" && Lobby.preload()]);
}
