import { count } from "../grammar";
import { catalogue } from "../language";

export const french = {
  actions: "Actions",
  menu: "Menu",
  waitsForYou: "Quelque chose t’attend",
  nudge: { title: "Ne rate pas ton tour", hint: "Notifications, calendrier, écran d’accueil" },
  undrawable: { title: "La page n’a pas pu s’afficher", reload: "Recharger" },
  network: {
    label: "État de la connexion",
    offline: (age: string) => `Hors ligne. Mis à jour il y a ${age}.`,
    waiting: (amount: number) => `${count(amount, "action")} en attente du réseau…`,
    counted: "C’est reçu et compté.",
    newRelease: "Nouvelle version : recharger",
  },
};

export const frameWords = catalogue(french, () => import("./frame.en"));
