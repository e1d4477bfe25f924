import { de } from "../grammar";
import { catalogue } from "../language";

export const french = {
  lead: "Qui est concerné ?",
  dead: "Hors jeu",
  watching: "Dans le public",
  newName: "Nouveau prénom",
  newCard: (card: string) => `Sa nouvelle carte : ${card}.`,
  ballotFor: (name: string) => `Son bulletin portera le nom ${de(name)}.`,
  replacesBallot: (name: string) => `${name} a déjà voté. Tu vas remplacer son bulletin, et son téléphone le lui dira.`,
  admit: (name: string) => ({
    title: `Faire entrer ${name}`,
    hint: `Les cartes sont déjà distribuées : ${name} sera Kitesurfeur, et tout le monde le saura.`,
  }),
  revive: (name: string) => ({
    title: `Ressusciter ${name}`,
    hint: "Avec sa carte, son camp et ses pouvoirs restants.",
  }),
  reopen_card: (name: string) => ({
    title: "Rouvrir sa carte",
    hint: `${name} pourra la regarder une fois de plus.`,
  }),
  issue_code: (name: string) => ({
    title: "Téléphone perdu",
    hint: `Un code fait passer la place ${de(name)} sur un autre appareil, et déconnecte l’ancien.`,
  }),
  cast_ballot: (name: string) => ({
    title: `Voter à la place ${de(name)}`,
    hint: "Pour une batterie à plat. Le journal le dira.",
  }),
  rename: (name: string) => ({ title: `Renommer ${name}`, hint: "Pour une faute de frappe ou un surnom." }),
  name_mayor: (name: string) => ({ title: `Nommer ${name} Maire`, hint: "Le titre change de mains tout de suite." }),
  restore_powers: (name: string) => ({
    title: "Lui rendre ses pouvoirs",
    hint: `${name} retrouve tout ce que sa carte a dépensé, comme une potion ou un tir.`,
  }),
  change_card: (name: string) => ({
    title: "Changer sa carte",
    hint: `${name} verra la nouvelle une fois. Le journal ne dira pas qui, mais une carte déjà révélée change aux yeux de tous.`,
  }),
  eliminate: (name: string, hidden: boolean) => ({
    title: `Éliminer ${name}`,
    hint: `Une mort comme une autre : ${hidden ? "" : "carte révélée, "}chagrin, dernier tir.`,
  }),
  remove: (name: string, hidden: boolean) => ({
    title: `${name} a quitté le séjour`,
    hint: `Sa carte ${hidden ? "reste cachée" : "est révélée"}, sans chagrin ni dernier tir.`,
  }),
  removeDead: (name: string) => ({
    title: `${name} a quitté le séjour`,
    hint: "Pas de retour en jeu par Marée montante, ni de place dans la revanche. Rien d’autre ne change.",
  }),
  appoint: (name: string, plays: boolean) => ({
    title: `Nommer ${name} co-meneur`,
    hint: plays
      ? "Toutes les commandes, sans les secrets."
      : "Toutes les commandes et tous les secrets : plus question de jouer ensuite.",
  }),
  demote: (name: string) => ({ title: "Retirer le rôle de co-meneur", hint: `${name} n’aura plus les commandes.` }),
  hand_over: (name: string, plays: boolean) => ({
    title: `Passer la main à ${name}`,
    hint: `Tu deviens co-meneur, et ton code de secours ne vaut plus.${plays ? "" : ` Comme ${name} ne joue pas, tous les secrets lui seront ouverts, sans retour possible en jeu.`}`,
  }),
  dismiss: (name: string) => ({
    title: `Renvoyer ${name}`,
    hint: "Son appareil est déconnecté. Ferme la porte pour éviter son retour.",
  }),
};

export const peopleWords = catalogue(french, () => import("./people.en"));
