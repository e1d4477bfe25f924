import { useState } from "preact/hooks";
import { spaced } from "../../state/codes";
import { useGameView } from "../../state/game-view";
import { link } from "../../state/route";
import { lazy } from "../../ui/lazy";
import { ShareButton } from "../../ui/ShareButton";
import { entranceWords } from "../../words/entrance/entrance";
import { lobbyWords } from "../../words/play/lobby";
import { isolated } from "../../words/typography";
import "./lobby.css";

const QrCode = lazy(() => import("../../ui/QrCode"), "QrCode");

export function Invitation() {
  const { game } = useGameView();
  const lobby = lobbyWords();
  const [showsQr, showQr] = useState(false);
  return (
    <section class="panel centred tight">
      <h2>{entranceWords().code}</h2>
      <p class="code big">{spaced(game.code)}</p>
      {showsQr && <QrCode text={link(game.code)} label={lobby.qr} />}
      {showsQr && /^(localhost|127\.|\[::1)/.test(location.host) && <p class="hint">{lobby.localhost}</p>}
      <div class="row">
        <ShareButton
          label={lobby.invite}
          text={lobby.invitation(
            link(game.code),
            spaced(game.code),
            game.settings.name && isolated(game.settings.name),
          )}
        />
        <button aria-expanded={showsQr} onClick={() => showQr(!showsQr)}>
          {lobby.qr}
        </button>
      </div>
    </section>
  );
}
