import { count } from "../grammar";
import { catalogue, listOf } from "../language";

export const french = {
  title: "Mes secrets",
  lesson: "Pour jouer, touche ta carte dans « Mes secrets ». Toute autre ouvre un alibi : un faux écran, sans effet.",
  prepare: "Prépare ta nuit tant que tu as du réseau.",
  rank: { title: "Maire, laisse ton classement", hint: "Il tranchera une égalité, même si tu dors." },
  claim: {
    title: "Quelle est ta carte ?",
    hint: "Touche la tienne pour jouer. Toute autre ouvre un alibi : un faux écran, sans effet.",
    converted: "Pour jouer, touche la carte de ton nouveau camp. Toute autre est un alibi.",
    forgotten: "Carte oubliée ? Demande à la revoir",
    asking: "Ta demande part dès que le réseau le permet.",
    asked: "C’est demandé : le meneur peut rouvrir ta carte.",
  },
  yourCard: "Ta carte",
  otherCard: "Changer",
  invented: "Si ce n’est pas ta carte, tout dans ce cadre est inventé et reste sans effet.",
  telling: "Cette partie est sans alibis : ce cadre te trahirait, ne le montre pas.",
  nothing: "Rien à jouer dans ce cadre. Prends ton temps dans ton carnet.",
  alwaysTrue: "Vrai, quelle que soit ta carte",
  noFact: "Rien de particulier à savoir.",
  notebook: {
    title: "Ton carnet",
    state: (marks: number) => (marks ? count(marks, "marque") : "À qui te fier ?"),
    hint: "Touche un nom pour changer sa marque : confiance, doute, suspect. Ton carnet reste sur ce téléphone.",
    marks: { trust: "confiance", doubt: "doute", suspect: "suspect" },
    done: "Terminé",
  },

  unchosen: "Rien de choisi pour l’instant.",
  noted: (names: string) => `C’est noté : ${names}.`,
  list: (names: string[], ranked: boolean) => (ranked ? names.join(", sinon ") : listOf(names)),
  anyone: "n’importe qui",
  out: (name: string) => `${name} (hors jeu)`,
  lost: (names: string, many: number) => `${names} ${many > 1 ? "ne sont" : "n’est"} plus en jeu : choix annulé.`,
  played: (names: string) => `Choix joué à la tombée de la nuit : ${names}.`,
  nonePlayed: "À la tombée de la nuit, ce choix n’était plus possible.",
  spent: "C’est déjà joué.",

  counts: "Ce choix n’est pas un alibi.",
  countsIf: (card: string) => `Ne compte que si tu es vraiment ${card}.`,
  howMany(least: number, most: number, ranked: boolean): string {
    if (most === 1) return "Touche un nom.";
    if (ranked) return most > 3 ? "Touche des noms, dans l’ordre." : `Touche jusqu’à ${most} noms, dans l’ordre.`;
    return least === most ? `Touche ${most} noms.` : "Touche autant de noms que tu veux.";
  },
  unsent: (names: string) => `À valider : ${names}.`,
  final: (names: string) => `À valider, et ce sera définitif : ${names}.`,
  refused: "Ce choix n’a pas été compté.",
  barred: "Tu ne peux pas choisir ce nom ici.",
  abandoned: "Ton dernier choix secret n’a pas été validé.",
  validate: "Valider",
  forAnyone: "N’importe qui",
  yes: (names: string) => `Oui, ${names}`,
  back: "Retour",
  hide: "Cacher",
};

export const secretWords = catalogue(french, () => import("./secret.en"));
