/** Which choices the secret screen shows, in what order, and where each stands. Nothing here knows a real card from a claimed one. */

import {
  POWER_CONTESTS,
  POWERS_THAT_SKIP_A_QUIET_NIGHT,
  type Offer,
  type Panel,
  type PowerName,
  type PublicView,
} from "../../protocol";
import type { GameView } from "../../state/game-view";
import { isQuietNight } from "../../state/house-rules";
import { cardWords } from "../../words/play/cards";
import { powerWords } from "../../words/play/powers";
import { secretWords } from "../../words/play/secret";

const offersIn = (panel?: Panel): Offer[] => (panel ? [...panel.offers, ...panel.more_offers] : []);

const kills = ({ power }: Offer) => powerWords(power).confirm !== undefined;

/** A choice made ahead of a power has no line once it is closed, unless it has been played. */
const hasLine = ({ power, status, played }: Offer) =>
  status === "open" || played !== null || powerWords(power).later !== undefined;

/** While tonight's choice can be made, its power's own line adds nothing, unless the power is called off. */
const isDoubled = ({ power, status }: Offer, offers: Offer[], game: PublicView) =>
  status === "later" &&
  !calledOff(power, game) &&
  offers.some((other) => other.power === `${power}_tonight` && other.status === "open");

/** What is open comes first, and what kills never does. */
export function cardOffers(role: Panel | undefined, game: PublicView): Offer[] {
  const place = (offer: Offer) => (offer.status === "open" || offer.status === "played" ? Number(kills(offer)) : 2);
  return offersIn(role)
    .filter((offer, _, offers) => hasLine(offer) && !isDoubled(offer, offers, game))
    .sort((a, b) => place(a) - place(b));
}

/** The choices that need no card. The night's hunch comes with the view, and so can be made offline. */
export function trueOffers(personal: Panel | undefined, { own }: GameView) {
  const all = [...own.offers, ...offersIn(personal)].filter(
    ({ power, status }) => power !== "vote" && status === "open",
  );
  const hunch = all.find(({ power }) => power.startsWith("hunch"));
  return { all, hunch, inCase: all.filter((offer) => offer !== hunch) };
}

/** The choice that the screen's main button leads to. */
export const leadingOffer = (offers: Offer[], gameView: GameView) =>
  offers.find((offer) => offer.status === "open" && !kills(offer) && !stands(offer, gameView));

/** Whether a choice has been made, and can still be played. */
export const stands = ({ chosen, final }: Offer, { person }: GameView) =>
  chosen !== null && (final || !chosen.length || chosen.some((id) => !person(id).dead));

/** Undefined for an open choice of which there is nothing to tell. */
export function stateOf(offer: Offer, gameView: GameView): string | undefined {
  const { game, name, names, person } = gameView;
  const { power, status, chosen, dropped, played, ranked } = offer;
  const secret = secretWords();
  if (played) return played.length ? secret.played(names(played)) : secret.nonePlayed;
  if (status === "spent") return secret.spent;
  const remark = status === "later" && calledOff(power, game);
  if (remark) return cardWords().remarks[remark];
  if (chosen && stands(offer, gameView)) {
    const listed = chosen.map((id) => (person(id).dead ? secret.out(name(id)) : name(id)));
    return secret.noted(chosen.length ? secret.list(listed, ranked) : secret.anyone);
  }
  const lost = chosen ?? dropped;
  if (lost) return secret.lost(names(lost), lost.length);
  return status === "open" ? undefined : powerWords(power).later;
}

/** It follows from the public view, so a decoy says it as the real screen does. */
function calledOff(power: PowerName, game: PublicView) {
  if (isQuietNight(game) && POWERS_THAT_SKIP_A_QUIET_NIGHT.includes(power)) return "quietNight";
  const { step, places } = game;
  const contest = POWER_CONTESTS[power];
  if (contest === "hunt" && !places.hunt) return step.name === "hunt" ? "noHunt" : "noNextHunt";
  return contest === "vote" && !places.vote && step.name === "vote" ? "noVote" : undefined;
}
