import type { ControlName } from "../../protocol";
import { de } from "../grammar";
import { catalogue } from "../language";

/** Each follows the pilot's name. */
const acts: Record<ControlName, (subject: string, amount: number) => string> = {
  configure: () => "change les réglages.",
  compose: () => "choisit les cartes.",
  deal: () => "lance la distribution.",
  schedule_deal: (_, set) => (set ? "programme la distribution." : "annule la distribution programmée."),
  reserve_seat: (name) => `réserve une place pour ${name}.`,
  redeal: () => "reprend les cartes pour redistribuer.",
  lock: (_, locked) => (locked ? "ferme la porte." : "rouvre la porte."),
  dismiss: (name) => `renvoie ${name}.`,
  admit: (name) => `fait entrer ${name}.`,
  rename: (name) => `renomme ${name} :`,
  issue_code: (name) => `crée un code de transfert pour ${name}.`,
  accept_claim: (name) => `accepte un nouvel appareil pour ${name}.`,
  decline_claim: (name) => `refuse la place ${de(name)} à un autre appareil.`,
  decline: (name) => `refuse une demande ${de(name)}.`,
  appoint: (name, named) => (named ? `nomme ${name} co-meneur.` : `reprend les commandes à ${name}.`),
  hand_over: (name) => `passe la main à ${name}.`,
  rematch: () => "lance la revanche.",
  delete: () => "supprime la partie.",
  next: () => "fait avancer la partie.",
  pause: () => "met la partie en pause.",
  resume: () => "relance la partie.",
  extend: (_, minutes) => `ajoute ${minutes} min.`,
  stop: () => "arrête la partie.",
  undo: () => "revient en arrière.",
  eliminate: (name) => `élimine ${name}.`,
  remove: (name) => `retire ${name} de la partie.`,
  revive: (name) => `ressuscite ${name}.`,
  name_mayor: (name) => `nomme ${name} Maire.`,
  restore_powers: (name) => `rend ses pouvoirs à ${name || "quelqu’un"}.`,
  change_card: () => "change une carte.",
  reopen_card: (name) => `rouvre la carte ${de(name)}.`,
  cast_ballot: (name) => `vote à la place ${de(name)}.`,
  announce: () => "écrit un message.",
  retract: () => "reprend un message.",
  add_line: () => "ajoute sa patte à la narration.",
  remove_line: () => "fait le tri dans la narration.",
  erase_epitaph: (name) => `efface l’épitaphe ${de(name)}.`,
  set_places: () => "change le nombre d’éliminations.",
  call_election: () => "convoque une élection.",
  draw_comeback: () => "fait monter la marée.",
  give_hint: () => "jette une bouteille à la mer.",
};

export const french = {
  events: "Événements",
  votes: "Votes",
  empty: "Rien encore : tout ce qui est public s’écrira ici.",
  noVotes: "Après le premier vote du village, tu verras ici qui a voté contre qui, jour après jour.",
  whoAgainstWhom: "Qui a voté contre qui",
  votesHint: "En couleur : les votes contre quelqu’un qui s’est révélé Planchiste.",
  voter: "Qui",
  acts,
  unknownAct: "intervient.",
};

export const journalWords = catalogue(french, () => import("./journal.en"));
