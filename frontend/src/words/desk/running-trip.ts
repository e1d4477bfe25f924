import { count } from "../grammar";
import { catalogue } from "../language";

export const french = {
  title: "Finir avant le départ",
  counts: (players: number, votes: number, away: number) =>
    `Il reste ${count(players, "joueur")}${away ? `, dont ${away} pas encore là` : ""}, et ${count(votes, "vote")} d’ici la fin du dernier soir.`,
  fits: "La partie devrait finir à temps.",
  unmeasured: "Avec des variantes, l’estimation ne peut pas dire si la partie finira à temps.",
  canWait:
    "À ce rythme, elle risque de déborder. Rien ne presse : cet onglet te fera signe quand il faudra doubler les éliminations.",
  doubleNow: "Pour finir à temps, c’est le moment de doubler les éliminations.",
  doubleAnyway: "Elle risque de déborder. Doubler les éliminations aidera, sans forcément suffire.",
  atTable: "S’il le faut, tu pourras la finir autour d’une table le dernier soir.",
  double: {
    title: "Doubler les éliminations",
    hint: (above: number) =>
      `Dès l’étape en cours, chaque chasse et chaque vote éliminent jusqu’à deux personnes, tant qu’il en reste plus de ${above}. Tu peux revenir à une seule dans « Rythme et horaires ».`,
  },
  decline: "Pas aujourd’hui",
};

export const runningTripWords = catalogue(french, () => import("./running-trip.en"));
