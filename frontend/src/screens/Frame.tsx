import type { FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { callsPilot, callsPlayer, isRunningLate } from "../state/calls";
import { useGameView, type GameView } from "../state/game-view";
import { href, route } from "../state/route";
import { withdrawQuestion } from "../ui/confirm";
import { Icon, type IconName } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { Scene, useSky } from "../ui/Scene";
import { commonWords } from "../words/common/common";
import { frameWords } from "../words/play/frame";
import { Banners } from "./play/Banners";
import { eyebrowOf, skyOf } from "./play/Heading";
import { Moment } from "./play/Moment";
import { Now } from "./play/Now";
import { Welcome } from "./play/Welcome";
import "./frame.css";

const Television = lazy(() => import("./television/Television"), "Television");

const Preparation = lazy(() => import("./desk/Preparation"), "Preparation");
const NextButton = lazy(() => import("./desk/NextButton"), "NextButton");

const PAGES: Record<string, FunctionComponent> = {
  players: lazy(() => import("./tabs/Players"), "Players"),
  journal: lazy(() => import("./tabs/Journal"), "Journal"),
  rules: lazy(() => import("./tabs/Rules"), "Rules"),
  more: lazy(() => import("./tabs/More"), "More"),
  story: lazy(() => import("./tabs/Story"), "StoryPage"),
  desk: lazy(() => import("./desk/Desk"), "Desk"),
};

type Tab = keyof ReturnType<typeof commonWords>["tabs"];

const ICONS: Partial<Record<Tab, IconName>> = {
  now: "wave",
  players: "people",
  journal: "journal",
  rules: "cards",
  desk: "helm",
  more: "more",
};

const isWide = () => matchMedia("(min-width: 960px)").matches;

/** It is asked for, or else offered to a spectator on a wide screen. */
export function isTelevision({ seated, own }: GameView): boolean {
  const asked = route.value[1];
  return asked === "tv" || (!asked && !seated && !own.desk && isWide());
}

export function Frame() {
  const gameView = useGameView();
  useLayoutEffect(() => withdrawQuestion, [route.value, gameView.game.step.id, gameView.game.decision?.id]);
  return isTelevision(gameView) ? <Television /> : <Pages />;
}

function Pages() {
  const gameView = useGameView();
  const asked = route.value[1] ?? "";
  const tab = (Object.hasOwn(PAGES, asked) && (asked !== "desk" || gameView.own.desk) ? asked : "now") as Tab;
  const Page = PAGES[tab];
  useSky(skyOf(gameView));

  return (
    <>
      <Banners />
      {Page ? (
        <>
          <Scene size="small">
            <p class="eyebrow">{eyebrowOf(gameView)}</p>
            <h1>{commonWords().tabs[tab]}</h1>
          </Scene>
          <main>
            <Page key={tab} />
          </main>
          {tab !== "desk" && <Moment />}
        </>
      ) : (
        <Now guide={<Welcome />} preparation={<Preparation />} nextButton={<NextButton />} />
      )}
      <Tabs current={tab} />
    </>
  );
}

function Tabs({ current }: { current: Tab }) {
  const gameView = useGameView();
  const { game, own } = gameView;
  const calls: Partial<Record<Tab, boolean>> = {
    now: callsPlayer(gameView),
    desk: callsPilot(gameView) || isRunningLate(gameView),
  };
  return (
    <nav class="tabs" aria-label={frameWords().menu}>
      {(Object.entries(ICONS) as [Tab, IconName][])
        .filter(([tab]) => tab !== "desk" || own.desk)
        .map(([tab, icon]) => (
          <a key={tab} href={href(game.code, tab)} aria-current={tab === current ? "page" : undefined}>
            <Icon name={icon} />
            {commonWords().tabs[tab]}
            {calls[tab] && tab !== current && <i role="img" aria-label={frameWords().waitsForYou} />}
          </a>
        ))}
    </nav>
  );
}
