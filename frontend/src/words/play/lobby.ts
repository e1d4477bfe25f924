import { catalogue } from "../language";

export const french = {
  seated: (meneur: string) => `Tu as ta place. ${meneur} distribuera les cartes quand tout le monde sera là.`,
  seatedOnly: "Tu as ta place.",
  watching: (meneur: string) => `Tu regardes cette partie, menée par ${meneur}.`,
  stand: "Laisser ma place et regarder",
  invite: "Inviter",
  invitation: (link: string, code: string, name: string | null) =>
    `Rejoins ${name ? `« ${name} », ` : ""}notre partie de Planchistes : ${link} (code ${code})`,
  reserved: "place réservée",
  qr: "QR code",
  localhost: "Pour inviter des téléphones, ouvre cette page par l’adresse réseau que le serveur affiche.",
  composition: "Les cartes en jeu",
  profile: { title: "Emoji et épitaphe", written: "Ton épitaphe est prête.", unsent: "En cours d’envoi…" },
};

export const lobbyWords = catalogue(french, () => import("./lobby.en"));
