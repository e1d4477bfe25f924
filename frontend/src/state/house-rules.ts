/** What the house rules change on screens. All of it follows from the public view. */

import type { Person, PublicView } from "../protocol";

/** From the deal until the first dawn. */
export const isQuietNight = ({ day, settings }: PublicView) => day === 1 && settings.house_rules.quiet_first_night;

/** Whether leaving the game keeps this player's card from the village. A reprieve may have shown it already. */
export const staysHidden = ({ card }: Person, { settings }: PublicView) => settings.house_rules.hidden_cards && !card;

/** Stands for a blank ballot's target. Seats are numbered from 1. */
export const NOBODY = 0;

export const targetOf = (targets?: number[] | null) => (targets ? (targets[0] ?? NOBODY) : undefined);

export const targetsFor = (target: number) => (target === NOBODY ? [] : [target]);
