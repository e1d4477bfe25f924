import { lazy } from "../../ui/lazy";

/** It is apart from the game, which has no use for it after the deal. */
export const Lobby = lazy(() => import("./Lobby"), "Lobby");
