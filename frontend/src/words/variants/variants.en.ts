import type { french } from "./variants";

export const english: typeof french = {
  none: "None: the classic game",
  lead: "Everyone sees the ones you tick. They can’t change once the cards are dealt.",
  rules: "Rules",
  cards: "Extra cards",
  copies: "Each takes one seat at the table. For more than one copy, go to “The cards”.",
  changes: {
    quiet_first_night: "Nobody falls on the first night: no hunt, no potion.",
    blank_ballot: "In the village’s vote you may vote for nobody. Anyone with fewer votes than “nobody” stays in.",
    parity: "The Planchistes win as soon as they are as many as the Kitesurfeurs’ camp.",
    hidden_cards: "Whoever falls keeps their card secret until the end. Only a last shot gives it away.",
    bateau: "Keeps one player safe from each hunt.",
    local: "Lives through the first hunt that would have killed them.",
    transfuge: "On the Kitesurfeurs’ side, but a Moniteur sees a Planchiste.",
    loueur: "Knows the Planchistes and wins with them, without hunting. They don’t know who it is.",
  },
};
