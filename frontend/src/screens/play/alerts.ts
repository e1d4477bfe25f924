/** What someone else has done to the player's choices. It comes from the own view, so it holds nothing of their card. */

import type { GameView } from "../../state/game-view";
import { NOBODY, targetOf } from "../../state/house-rules";
import { noticeWords } from "../../words/play/notices";
import { isolated } from "../../words/typography";

export interface Alert {
  /** Names the occasion, so that closing one alert doesn't close the next of its kind. */
  key: string;
  text: string;
}

export const chooseAgainKey = ({ game }: GameView) => `again ${game.step.id}`;

/** The most pressing first. */
export function alertsOf(gameView: GameView): Alert[] {
  const { game, own, name, names } = gameView;
  const notices = noticeWords();
  const alerts = own.dropped.map(({ power, targets, why }) => {
    const { naming } = notices[power === "hunch" ? "hunch" : "vote"];
    return {
      key: `dropped ${game.step.id} ${targets.join()}`,
      text: notices.dropped(
        targets.length ? naming(names(targets)) : notices.blank.naming,
        notices.why[why](names(targets)),
      ),
    };
  });
  const target = targetOf(own.offers.find(({ power }) => power === "vote")?.chosen);
  if (own.proxy && target !== undefined) {
    const { by, replaced_blank: wasBlank } = own.proxy;
    const replaced = wasBlank ? NOBODY : own.proxy.replaced;
    const told = (id: number) => (id === NOBODY ? notices.forNobody : notices.forName(name(id)));
    const instead = replaced === null || replaced === target ? "" : told(replaced);
    alerts.push({ key: `proxy ${game.step.id} ${target}`, text: notices.proxy(isolated(by), told(target), instead) });
  }
  if (own.choose_again) alerts.push({ key: chooseAgainKey(gameView), text: notices.chooseAgain });
  return alerts;
}
