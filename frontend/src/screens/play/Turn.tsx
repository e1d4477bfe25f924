import type { Offer, StepName } from "../../protocol";
import { hasUnreadLetter } from "../../state/calls";
import { useGameView } from "../../state/game-view";
import { isQuietNight, NOBODY, targetOf, targetsFor } from "../../state/house-rules";
import { href } from "../../state/route";
import { isVoteCalledOff } from "../../state/steps";
import { Crowd } from "../../ui/Crowd";
import { lazy } from "../../ui/lazy";
import { MenuLine } from "../../ui/MenuLine";
import { Picker } from "../../ui/People";
import { turnWords } from "../../words/play/turn";
import { ChoiceStatus } from "./ChoiceStatus";
import { Entries, isNotable } from "./Entries";
import { NobodyButton } from "./NobodyButton";
import { Nudge } from "./Nudge";
import { RankingCall, type OpenSecrets } from "./SecretCalls";
import { ShareNews } from "./Share";
import "./choice.css";

const Decision = lazy(() => import("./Decision"), "Decision");
const Ghost = lazy(() => import("./Ghost"), "Ghost");
const NewLetter = lazy(() => import("./Letters"), "NewLetter");

/** A running game. Nothing here depends on the player's card. */
export function Turn({ openSecrets }: { openSecrets: OpenSecrets }) {
  const gameView = useGameView();
  const { game, own } = gameView;
  const news = game.news.filter(isNotable);
  const guidance = useGuidance();
  return (
    <>
      {hasUnreadLetter(gameView) && <NewLetter key={own.letters} />}
      {game.decision && <Decision key={game.decision.id} decision={game.decision} />}
      {guidance && <p class={game.paused ? "lead panel notice" : "lead"}>{guidance}</p>}
      {gameView.me.dead && <Ghost />}
      {gameView.playing && <RankingCall open={openSecrets} />}
      {!game.paused && own.offers.map((offer) => <OpenChoice key={game.step.id} offer={offer} />)}
      <Turnout />
      {news.length > 0 && (
        <section class="panel">
          <h2>{turnWords().news}</h2>
          <Entries entries={news} personal />
          <ShareNews entries={news} />
        </section>
      )}
      {game.mayor !== null && !gameView.person(game.mayor).dead && (
        <MenuLine title={turnWords().mayor(gameView.name(game.mayor))} to={href(game.code, "players")} />
      )}
      {gameView.playing && <Nudge />}
    </>
  );
}

function useGuidance(): string | undefined {
  const gameView = useGameView();
  const { game, me, own, seated, night } = gameView;
  const now = turnWords();
  if (game.paused) return now.pausedLead;
  if (me.dead) return now.dead;
  if (!seated) return me.wants_seat ? now.waitingForSeat : own.desk ? now.piloting : now.watching;
  if (night && isQuietNight(game)) return `${now.quietNight} ${own.done ? now.sleep : now.hunt}`;
  if (night) return own.done ? now.sleep : game.step.name === "rescue" ? now.rescue : now.hunt;
  if (game.decision) return undefined;
  const byStep: Partial<Record<StepName, string>> = {
    morning: now.morning,
    vote: [now.noVote, "", now.twoPlaces][game.places.vote ?? 1],
    evening: isVoteCalledOff(gameView) ? now.noVote : now.evening,
  };
  return `${byStep[game.step.name] ?? ""} ${game.settings.timing.pace === "table" ? now.atTable : ""}`.trim();
}

/** The ballot or the hunch: one tap casts it, and it can be changed until the step closes. */
function OpenChoice({ offer }: { offer: Offer }) {
  const { game, own, person, name, waiting, post } = useGameView();
  const now = turnWords();
  const [step, { power }] = [game.step.id, offer];
  const text = power === "hunch" ? now.hunch : game.step.name === "election" ? now.election : now.vote;
  const pending = waiting.findLast((command) => "power" in command && command.power === power && command.step === step);
  const chosen = targetOf(pending ? ("targets" in pending ? pending.targets : null) : offer.chosen);
  const counted = (target: number) => (target === NOBODY ? now.blankCounted : text.counted(name(target)));
  const pick = (target: number) =>
    target !== chosen && void post({ type: "choose", step, power, targets: targetsFor(target) });
  return (
    <section class="panel">
      <h2>{text.title}</h2>
      <ChoiceStatus
        hint={power === "vote" && game.step.name === "vote" && game.mayor === own.id ? now.mayorsBallot : text.hint}
        counted={chosen === undefined ? undefined : counted(chosen)}
        sending={pending !== undefined}
        withdraw={() => void post({ type: "withdraw", step, power })}
      />
      <Picker
        label={text.title}
        people={offer.targets.map(person)}
        chosen={chosen === undefined ? null : [chosen]}
        pick={pick}
      />
      {offer.least === 0 && <NobodyButton chosen={chosen === NOBODY} pick={() => pick(NOBODY)} />}
    </section>
  );
}

function Turnout() {
  const { game, living, names, yetToVote: missing } = useGameView();
  const now = turnWords();
  if (!missing) return null;
  return (
    <section class="panel">
      <h2>{now.turnout(game.voted.length, living.length)}</h2>
      <progress aria-hidden="true" value={game.voted.length} max={living.length} />
      <Crowd size={missing.length}>{missing.length ? now.missing(names(missing)) : now.allVoted}</Crowd>
    </section>
  );
}
