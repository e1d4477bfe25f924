import type { Cause } from "../../protocol";
import { de } from "../grammar";
import { catalogue } from "../language";
import type { EntryWords, MoveWords, Told } from "../told";

const moves: MoveWords = {
  eliminate: (name) => `l’élimination ${de(name)}`,
  remove: (name) => `le départ ${de(name)}`,
  revive: (name) => `le retour en jeu ${de(name)}`,
  name_mayor: (name) => `la nomination ${de(name)} comme Maire`,
  restore_powers: (name) => (name ? `la remise de ses pouvoirs à ${name}` : "une remise de pouvoirs"),
  change_card: () => "un changement de carte",
  set_places: (_, { contest, amount = 1 }) =>
    (contest === "hunt"
      ? ["la Pétole", "le retour à une seule victime", "l’Avis de tempête"]
      : ["le Drapeau rouge", "le retour à une seule élimination", "la Double vague"])[amount],
  call_election: () => "la nouvelle élection",
  draw_comeback: (name) => `la Marée montante${name && ` qui ramenait ${name}`}`,
  give_hint: () => "la Bouteille à la mer",
  stop: () => "l’arrêt de la partie",
  tiebreak: (name) => `le départage ${de(name)}`,
  shot: (name) => `la décision ${de(name)} sur son dernier tir`,
  succession: (name) => `la succession ${de(name)} à la Mairie`,
};

const late = (name: string) => `${name} n’a pas répondu à temps`;
const undecided = (mayor: string, tied: string) =>
  `${late(mayor)}, et rien dans son vote ou son classement ne départage ${tied}`;

const yourDeath = (actor: string): Record<Cause, string> => ({
  night: "Tu n’as pas passé la nuit.",
  vote: "Le village t’élimine.",
  grief: "Tu meurs de chagrin.",
  shot: `Le dernier tir ${de(actor)} t’emporte.`,
  eliminated: "Le meneur t’élimine.",
  removed: "Tu quittes la partie.",
});

const theirDeath = ({ who, actor, entry }: Told): Record<Cause, string> => ({
  night: `${who} n’a pas passé la nuit.`,
  vote: `Le village élimine ${who}.`,
  grief: `${who} meurt de chagrin.`,
  shot: entry.timed_out
    ? `${late(actor)} : le tir laissé d’avance emporte ${who}.`
    : `${actor} emporte ${who} d’un dernier tir.`,
  eliminated: `Le meneur élimine ${who}.`,
  removed: `${who} quitte la partie.`,
});

export const french: EntryWords = {
  dealt: () => "Les cartes sont distribuées.",
  deal_failed: () => "La distribution prévue n’a pas pu avoir lieu.",
  election_opened: () => "L’élection du Maire est ouverte.",
  elected: ({ who, entry }) => `${who} devient Maire${entry.drawn ? ", par tirage au sort" : ""}.`,
  nightfall: () => "La nuit tombe.",
  dawn: ({ quiet }) => (quiet ? "Mer d’huile : la nuit n’a fait aucune victime." : "La nuit a été agitée…"),
  vote_opened: () => "Le vote du village est ouvert.",
  vote_closed: ({ entry }) =>
    entry.ballots?.length || entry.blank
      ? "Le village a voté."
      : entry.amount
        ? "Personne n’a voté."
        : "Pas de vote ce jour-là.",
  tie: ({ who, entry }) =>
    `Égalité entre ${entry.with_nobody ? "le vote blanc et " : ""}${who} : au Maire de trancher.`,
  nobody_picked: ({ actor, who, entry }) =>
    entry.timed_out ? `${late(actor)} : son vote blanc épargne ${who}.` : `${actor} tranche et épargne ${who}.`,
  tie_broken: ({ actor, who, entry }) =>
    entry.timed_out
      ? `${late(actor)} : son vote ou son classement désigne ${who}.`
      : `${actor} tranche et désigne ${who}.`,
  tie_unbroken: ({ actor, who }) => `${undecided(actor, who)} : cette place reste vide.`,
  nobody_designated: ({ actor, who, entry }) =>
    entry.timed_out
      ? `${undecided(actor, who)} : le village n’élimine personne.`
      : entry.players
        ? "Plus personne à départager : le village n’élimine personne."
        : "Le village n’élimine personne.",
  spared: ({ who, reprieve }) => reprieve ?? `${who} reste en jeu.`,
  died: (told) => {
    const { you, actor, card, entry } = told;
    const death = (you ? yourDeath(actor) : theirDeath(told))[entry.cause ?? "removed"];
    return card ? `${death} ${you ? "Ta" : "Sa"} carte : ${card}.` : death;
  },
  no_shot: ({ who, entry }) => (entry.timed_out ? `${late(who)} : pas de dernier tir.` : `${who} ne tire pas.`),
  new_mayor: ({ who, actor, entry }) =>
    actor
      ? `${entry.timed_out ? `${late(actor)}. ` : ""}${who} succède à ${actor} comme Maire${entry.drawn ? ", par tirage au sort" : ""}.`
      : `${who} devient Maire.`,
  revived: ({ who, entry, away }) =>
    away ? `On attend de nouveau ${who}.` : `${entry.drawn ? "Marée montante : " : ""}${who} revient en jeu !`,
  admitted: ({ who }) => `${who} rejoint la partie, comme Kitesurfeur.`,
  arrived: ({ subject }) => `${subject} arrive et prend la place qui l’attendait.`,
  places: ({ entry }) =>
    (entry.contest === "hunt"
      ? [
          "Pétole : la prochaine chasse ne fera aucune victime.",
          "La prochaine chasse ne fera qu’une victime.",
          "Avis de tempête : la prochaine chasse peut faire deux victimes.",
        ]
      : [
          "Drapeau rouge : le prochain vote n’éliminera personne.",
          "Le prochain vote n’éliminera qu’une personne.",
          "Double vague : le prochain vote peut éliminer deux personnes.",
        ])[entry.amount ?? 1] ?? "",
  election_called: () => "Le vent tourne : le village va élire un nouveau Maire.",
  hint: ({ who, entry }) =>
    entry.taken_back
      ? `Bouteille à la mer, annulée depuis. Elle disait : il y a au moins un Planchiste parmi ${who}.`
      : `Bouteille à la mer : il y a au moins un Planchiste parmi ${who}.`,
  announcement: ({ by }) => `${by} annonce :`,
  undone: ({ entry, step, subject }) => {
    const move = moves[entry.undone_act ?? entry.decision ?? "next"]?.(subject, entry) ?? "la dernière intervention";
    const what = entry.move === "closing" ? `l’étape « ${step} » reprend` : `on annule ${move}`;
    return `Retour en arrière : ${what}.${entry.choose_again ? " Les choix faits depuis sont effacés." : ""}`;
  },
  seat_moved: ({ subject, entry }) =>
    `La place ${de(subject)} est passée sur un autre appareil${entry.recovered ? ", avec le code de secours" : ""}.`,
  dozed_off: () => "Plus personne ne jouait : la partie s’est mise en pause.",
  ended: ({ result }) => `${result}.`,
  piloted: ({ by, subject }) =>
    subject ? `${by} passe la main à ${subject}.` : `${by} reprend les cartes pour les redistribuer.`,
};

export const entryWords = catalogue(french, () => import("./entries.en"));
