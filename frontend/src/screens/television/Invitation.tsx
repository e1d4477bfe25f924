import { spaced } from "../../state/codes";
import { useGameView } from "../../state/game-view";
import { link } from "../../state/route";
import { QrCode } from "../../ui/QrCode";
import { lobbyWords } from "../../words/play/lobby";
import { televisionWords } from "../../words/television/television";
import { Fit } from "./Fit";

/** The lobby's stage: how to join. */
export function Invitation() {
  const { game } = useGameView();
  const { join, locked } = televisionWords();
  return (
    <Fit largest={1.75}>
      <div class="tv-invitation">
        <QrCode text={link(game.code)} label={lobbyWords().qr} />
        <div>
          <h2>{game.locked ? locked : join.title}</h2>
          <p>{join.orType}</p>
          <p class="tv-address">{location.host}</p>
          <p class="code">{spaced(game.code)}</p>
        </div>
      </div>
    </Fit>
  );
}
