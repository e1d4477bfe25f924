import { useGameView } from "../../state/game-view";
import { Countdown } from "../../ui/Countdown";
import { Icon } from "../../ui/Icon";
import { dealCountdownWords } from "../../words/play/deal-countdown";
import { decisionWords } from "../../words/play/decisions";
import { turnWords } from "../../words/play/turn";
import { momentOf } from "../../words/time";
import { Fit } from "./Fit";

const MOST_AWAITED = 3;

/** On the water: what the game is waiting for. */
export function Ribbon() {
  const { game, zone, name, running } = useGameView();
  const { decision, lobby } = game;
  const deal = dealCountdownWords();
  return (
    <Fit class="tv-ribbon" largest={1.15}>
      {running && game.paused && (
        <p class="tv-urgent">
          <Icon name="clock" />
          {turnWords().pausedLead}
        </p>
      )}
      {decision ? <p class="tv-urgent">{decisionWords()[decision.kind].theirs(name(decision.player))}</p> : <Turnout />}
      {lobby?.deal_at ? (
        <p class="tv-urgent">
          {deal.dealIn} <Countdown key={lobby.deal_at} to={lobby.deal_at} atZero={deal.imminent} /> ·{" "}
          {momentOf(lobby.deal_at, zone)}
        </p>
      ) : (
        lobby?.deal_failure && <p class="tv-urgent">{`${deal.failed}. ${deal.waitForPilot}`}</p>
      )}
    </Fit>
  );
}

/** The tiles say who has voted. The last few are also named here. */
function Turnout() {
  const { game, living, names, yetToVote } = useGameView();
  const words = turnWords();
  if (!yetToVote) return null;
  return (
    <p>
      <b>{words.turnout(game.voted.length, living.length)}</b>
      <progress aria-hidden="true" value={game.voted.length} max={living.length} />
      {yetToVote.length <= MOST_AWAITED && (yetToVote.length ? words.missing(names(yetToVote)) : words.allVoted)}
    </p>
  );
}
