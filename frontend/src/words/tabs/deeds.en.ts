import type { french } from "./deeds";

export const english: typeof french = {
  vote: (who, whom) => `${who} votes: ${whom}.`,
  hunt: (who, whom) => `${who} hunts ${whom}.`,
  hunt_tonight: (who, whom) => `${who} will hunt ${whom}.`,
  inspect: (who, whom, card) => `${who} inspects ${whom}: ${card}.`,
  inspect_tonight: (who, whom) => `${who} will inspect ${whom}.`,
  save: (who, whom) => (who === whom ? `${who} drinks the life potion.` : `${who} gives the life potion to ${whom}.`),
  poison: (who, whom) => `${who} gives the death potion to ${whom}.`,
  poison_tonight: (who, whom) => `${who} will poison ${whom}.`,
  order: (who, whom) => `${who} has a standing order to save ${whom}.`,
  aim: (who, whom) => `${who}’s last shot, if need be: ${whom}.`,
  link_tonight: (who, whom) => `${who} will make a couple: ${whom}.`,
  link: (who, whom) => `${who} makes a couple: ${whom}.`,
  croissant: (who, whom) =>
    `During the vote, ${who} ${who === whom ? "eats the Croissant" : `gives the Croissant to ${whom}`}.`,
  hunch: (who, whom) => `${who} suspects ${whom}.`,
  prefer: (who, whom) => `${who}’s ranking: ${whom}.`,
  hunch_tonight: (who, whom) => `${who} will suspect ${whom}.`,
  testament: (who, whom) => `${who}’s successor: ${whom}.`,
  guard: (who, whom) => (who === whom ? `${who} stays safe aboard the boat.` : `${who} takes ${whom} aboard the boat.`),
  guard_tonight: (who, whom) => `${who} will shield ${whom}.`,
};
