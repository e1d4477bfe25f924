import type { Command } from "../../protocol";
import { de } from "../grammar";
import { catalogue } from "../language";

/** Choices have words of their own, a secret is never named, and the others are sent outside the outbox. */
type Unnamed = "choose" | "withdraw" | "signal" | "change_card" | "flip" | "move_seat" | "issue_code" | "rename";

/** Each is the subject of a sentence that says it wasn't counted. */
const commands = {
  sit: () => "Ton changement de place",
  leave: () => "Ton départ",
  put_away: () => "Le rangement de ta carte",
  request_card: () => "Ta demande de revoir ta carte",
  done: () => "Ton « J’ai fini »",
  decide: () => "Ta décision",
  predict: () => "Ton choix de fantôme",
  configure: () => "Le changement de réglage",
  compose: () => "Le changement de cartes",
  reserve_seat: () => "La réservation d’une place",
  schedule_deal: () => "Le réglage de l’heure de distribution",
  deal: () => "La distribution",
  redeal: () => "La nouvelle distribution",
  lock: () => "Le réglage de la porte",
  dismiss: (name: string) => `Le renvoi ${de(name)}`,
  admit: (name: string) => `L’entrée en jeu ${de(name)}`,
  appoint: (name: string) => `Le changement de rôle ${de(name)}`,
  hand_over: (name: string) => `Le passage de relais à ${name}`,
  rematch: () => "Le lancement de la revanche",
  delete: () => "La suppression de la partie",
  accept_claim: (name: string) => `Ton accord pour la place ${de(name)}`,
  decline_claim: (name: string) => `Ton refus pour la place ${de(name)}`,
  decline: (name: string) => `Ton refus à ${name}`,
  next: () => "Le passage à la suite",
  pause: () => "La pause",
  resume: () => "La reprise",
  extend: () => "La prolongation",
  stop: () => "L’arrêt de la partie",
  undo: () => "Le retour en arrière",
  eliminate: (name: string) => `L’élimination ${de(name)}`,
  remove: (name: string) => `Le départ ${de(name)}`,
  revive: (name: string) => `Le retour ${de(name)}`,
  name_mayor: (name: string) => `La nomination ${de(name)} comme Maire`,
  restore_powers: (name: string) => `La remise de ses pouvoirs à ${name}`,
  reopen_card: (name: string) => `La réouverture de la carte ${de(name)}`,
  cast_ballot: (name: string) => `Le vote à la place ${de(name)}`,
  announce: () => "Ton message",
  retract: () => "L’annulation de ton message",
  personalise: () => "Le changement de ton emoji ou de ton épitaphe",
  erase_epitaph: (name: string) => `L’effacement de l’épitaphe ${de(name)}`,
  add_line: () => "L’ajout de ta phrase",
  remove_line: () => "Le retrait de la phrase",
  set_places: () => "Le changement du nombre d’éliminations",
  call_election: () => "La nouvelle élection",
  draw_comeback: () => "La Marée montante",
  give_hint: () => "La Bouteille à la mer",
} satisfies Record<Exclude<Command["type"], Unnamed>, (name: string) => string>;

export const french = { commands, someone: "quelqu’un" };

export const commandWords = catalogue(french, () => import("./commands.en"));
