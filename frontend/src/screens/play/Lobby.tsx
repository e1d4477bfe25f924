import type { ComponentChildren } from "preact";
import { useGameView } from "../../state/game-view";
import { lobbyPage } from "../../state/lobby-page";
import { FEW } from "../../ui/Crowd";
import { Avatar } from "../../ui/People";
import { entranceWords } from "../../words/entrance/entrance";
import { gameWords } from "../../words/play/game";
import { lobbyWords } from "../../words/play/lobby";
import { Composition } from "./Composition";
import { DealCountdown } from "./DealCountdown";
import { GameRules } from "./GameRules";
import { Invitation } from "./Invitation";
import { Nudge } from "./Nudge";
import { ProfileLine } from "./ProfileLine";
import "./lobby.css";

export function Lobby({ preparation }: { preparation: ComponentChildren }) {
  const gameView = useGameView();
  const { game, own, everyone, name, seated, post } = gameView;
  const lobby = lobbyWords();
  const meneur = everyone.find((person) => person.rank === "meneur");
  const isCrowded = game.players.length > FEW;
  const waitsFor = (host: string) => (game.lobby?.deal_at ? lobby.seatedOnly : lobby.seated(host));
  const welcome = seated ? waitsFor : lobby.watching;
  if (lobbyPage(gameView)) return <>{preparation}</>;
  return (
    <>
      {!own.desk && meneur && <p class="lead">{welcome(name(meneur.id))}</p>}
      <DealCountdown />
      {!own.desk && <Nudge />}
      <Invitation />
      <section class="panel tight">
        <h2>{gameWords().players(game.players.length)}</h2>
        <ul class={isCrowded ? "chips many" : "chips"}>
          {game.players.map((player) => (
            <li key={player.id} class={player.away ? "away" : ""}>
              {isCrowded ? player.emoji && <span aria-hidden="true">{player.emoji}</span> : <Avatar person={player} />}
              <bdi>{player.name}</bdi>
              {player.away && <small>{lobby.reserved}</small>}
            </li>
          ))}
        </ul>
        {seated && <ProfileLine />}
        <button class="quiet" onClick={() => post({ type: "sit", seated: !seated })}>
          {seated ? lobby.stand : entranceWords().takeSeat}
        </button>
      </section>
      {own.desk ? (
        <>
          {preparation}
          <Nudge />
        </>
      ) : (
        <>
          <GameRules />
          {game.lobby?.obstacle !== "too_few_players" && <Composition />}
        </>
      )}
    </>
  );
}
