import type { GameView } from "./game-view";
import { href, route } from "./route";

/** The steps through which a new game's meneur is led, in order. */
export const GUIDE = ["start", "where", "recovery"] as const;

const PAGES = [...GUIDE, "cards", "variants", "days", "trip", "seats", "deal", "options"] as const;

export type GuideStep = (typeof GUIDE)[number];
export type LobbyPage = (typeof PAGES)[number];

/** The page of settings that a pilot has open in place of the lobby, if any. */
export function lobbyPage({ game, own }: GameView): LobbyPage | undefined {
  const [, tab, page] = route.value;
  return game.lobby && own.desk && tab === "now" ? PAGES.find((name) => name === page) : undefined;
}

export const lobbyHref = ({ game }: GameView, page: LobbyPage) => href(game.code, "now", page);
