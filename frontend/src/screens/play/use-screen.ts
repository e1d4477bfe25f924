/** What the secret screen shows, asked for again and again while it is open, whatever the card. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { SECOND } from "../../net/clock";
import type { Card, Command, Screen, Screens } from "../../protocol";
import { useGameView } from "../../state/game-view";
import { useFetched } from "../../ui/hooks";

const REFRESH = 5 * SECOND;
/** By day on the daily clock, when the hunt is hours away. */
const SLOW_REFRESH = 10 * SECOND;

interface Received {
  answer: Screen | Screens;
  claim?: Card;
  /** It holds every command that was counted by then. */
  asOf: number;
}

/** Until a card is claimed it asks for them all, so that the one picked shows at once. */
export function useScreen() {
  const { game, own, night, session, post } = useGameView();
  const [picked, pick] = useState<Card>();
  const [unclaims, countUnclaims] = useState(0);
  const [latest, keep] = useState<Received>();
  const claim = picked && game.claimable.includes(picked) ? picked : undefined;
  const query = useMemo(
    () =>
      game.settings.alibis && !claim ? ({ type: "screens" } as const) : ({ type: "screen", card: claim } as const),
    [claim],
  );
  // A claim changes what the next refresh asks for, without bringing it forward.
  const refresh = useRef(ask);
  refresh.current = ask;
  // A command whose reply won't bring this screen may yet change it.
  const mayChange = session.outbox.waiting.some(({ then }) => then !== query);
  const { value, problem } = useFetched(
    () => refresh.current(),
    [unclaims, game.claimable.join(), mayChange],
    game.settings.timing.pace === "daily" && !night ? SLOW_REFRESH : REFRESH,
  );
  useEffect(() => keep((held) => (held && value && held.asOf > value.asOf ? held : value)), [value]);

  async function ask(): Promise<Received> {
    return { asOf: performance.now(), answer: await session.ask(query), claim };
  }

  /** The reply brings the screen, so that a choice never reads as unmade once it has counted. */
  async function send(command: Command): Promise<boolean> {
    const isOpenChoice = "power" in command && own.offers.some(({ power }) => power === command.power);
    const reply = await post(command, isOpenChoice ? {} : { secret: true, then: query });
    const answer = reply?.answer;
    if (answer?.type === "screen" || answer?.type === "screens") keep({ asOf: performance.now(), answer, claim });
    return reply !== undefined;
  }

  function unclaim() {
    pick(undefined);
    countUnclaims(unclaims + 1);
  }

  const role = latest && roleIn(latest, claim);
  return { claim, pick, unclaim, role, personal: latest?.answer.personal, problem, send };
}

function roleIn({ answer, claim: answered }: Received, claim: Card | undefined) {
  if (answer.type === "screens") return claim && answer.roles[claim];
  return answered === claim ? answer.role : undefined;
}
