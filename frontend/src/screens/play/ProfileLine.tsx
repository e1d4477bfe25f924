import { useState } from "preact/hooks";
import { useGameView } from "../../state/game-view";
import { lazy } from "../../ui/lazy";
import { MenuLine } from "../../ui/MenuLine";
import { lobbyWords } from "../../words/play/lobby";

const Profile = lazy(() => import("./Profile"), "Profile");

/** Leads to the player's emoji and epitaph. */
export function ProfileLine() {
  const { me, own, waiting } = useGameView();
  const [isOpen, setOpen] = useState(false);
  const { title, written, unsent } = lobbyWords().profile;
  const pending = waiting.findLast((command) => command.type === "personalise");
  const { emoji, epitaph } = pending ?? { emoji: me.emoji ?? null, epitaph: own.epitaph };
  const hint = pending ? unsent : [emoji, epitaph && written].filter(Boolean).join(" ");
  return (
    <>
      <MenuLine title={title} hint={hint} to={() => setOpen(true)} />
      {isOpen && <Profile saved={{ emoji, epitaph }} close={() => setOpen(false)} />}
    </>
  );
}
