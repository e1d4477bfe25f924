import type { french } from "./people";

export const english: typeof french = {
  lead: "Who is it about?",
  dead: "Out",
  watching: "Watching",
  newName: "New name",
  newCard: (card) => `Their new card: ${card}.`,
  ballotFor: (name) => `Their ballot will name ${name}.`,
  replacesBallot: (name) => `${name} has already voted. You will replace that ballot, and their phone will say so.`,
  admit: (name) => ({ title: `Let ${name} in`, hint: "After the deal, they join as a Kitesurfeur, known to all." }),
  revive: (name) => ({ title: `Revive ${name}`, hint: "With their card, camp and unused powers." }),
  reopen_card: (name) => ({ title: "Reopen their card", hint: `${name} can look at it once more.` }),
  issue_code: (name) => ({
    title: "Lost phone",
    hint: `A code moves ${name}’s seat to another device, and signs the old one out.`,
  }),
  cast_ballot: (name) => ({
    title: `Vote on ${name}’s behalf`,
    hint: "For a flat battery. The journal will say so.",
  }),
  rename: (name) => ({ title: `Rename ${name}`, hint: "For a typo or a nickname." }),
  name_mayor: (name) => ({ title: `Make ${name} Mayor`, hint: "The title changes hands at once." }),
  restore_powers: (name) => ({
    title: "Give their powers back",
    hint: `${name} regains whatever their card has used up, such as a potion or a shot.`,
  }),
  change_card: (name) => ({
    title: "Change their card",
    hint: `${name} sees the new one once. The journal won’t say who, but a card that was already revealed changes for all to see.`,
  }),
  eliminate: (name, hidden) => ({
    title: `Eliminate ${name}`,
    hint: `A death like any other: ${hidden ? "" : "card shown, "}grief, last shot.`,
  }),
  remove: (name, hidden) => ({
    title: `${name} has left the trip`,
    hint: `Their card ${hidden ? "stays hidden" : "is shown"}, with no grief and no last shot.`,
  }),
  removeDead: (name) => ({
    title: `${name} has left the trip`,
    hint: "No Rising tide brings them back, and the rematch leaves them out. Nothing else changes.",
  }),
  appoint: (name, plays) => ({
    title: `Make ${name} co-host`,
    hint: plays ? "Every control, and no secret." : "Every control and every secret, so they can’t play afterwards.",
  }),
  demote: (name) => ({ title: "Dismiss as co-host", hint: `${name} loses the controls.` }),
  hand_over: (name, plays) => ({
    title: `Hand the game to ${name}`,
    hint: `You become co-host, and your recovery code stops working.${plays ? "" : ` With no seat, ${name} can see every secret, and so can’t play afterwards.`}`,
  }),
  dismiss: (name) => ({
    title: `Send ${name} away`,
    hint: "Their device is signed out. Lock the door to keep them out.",
  }),
};
