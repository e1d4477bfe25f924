import { catalogue } from "../language";

export const french = {
  sections: [
    {
      title: "Ce qui est gardé",
      lines: [
        "Ton prénom, ton emoji, ton épitaphe, ta carte, tes votes, tes choix, tes pronostics et les messages de la partie, avec leur heure, ainsi que des identifiants tirés au hasard pour reconnaître ton téléphone. Ni compte, ni publicité, ni traceur.",
        "Le nom de la partie, son fuseau horaire, et les prénoms des personnes à qui une place est réservée, même si elles ne viennent jamais.",
        "Si tu actives les notifications : ta langue et de quoi joindre ton navigateur.",
        "Ton adresse IP n’est pas enregistrée telle quelle. Si tu crées une partie ou te trompes de code, une empreinte en est calculée avec une clé secrète, pour limiter les abus.",
        "Ton téléphone garde ton prénom, tes places, le dernier état de tes parties et ton carnet, qu’il n’envoie jamais, jusqu’à ce que tu effaces les données du site.",
      ],
    },
    {
      title: "Combien de temps",
      lines: [
        "Une partie expire 90 jours après sa création, même si tu l’as quittée. La personne qui la mène peut la supprimer avant. Une revanche est une nouvelle partie, qui reprend les prénoms.",
        "L’empreinte d’une adresse expire en une heure au plus.",
        "L’effacement peut prendre quelques jours, et les sauvegardes automatiques durer jusqu’à 35 jours de plus.",
      ],
    },
    {
      title: "Qui peut le lire",
      lines: [
        "Quiconque a le code de la partie peut voir son nom, les prénoms et, en y entrant, tout ce qui y est public. Qui mène sans jouer voit aussi les secrets. À la fin, les cartes et le récit sont dévoilés à toute la partie.",
        "La personne qui héberge ce site peut tout lire, et en garder une copie. Son hébergeur voit passer ton adresse IP.",
        "Les notifications passent, chiffrées, par le service de ton navigateur (Apple, Google, Microsoft ou Mozilla).",
      ],
    },
  ],
  contact: {
    title: "À qui écrire",
    writeTo: "Pour une question, une copie ou un effacement, avec le code de la partie :",
    nobody: "Ce site n’indique aucun contact. Adresse-toi à la personne qui t’a envoyé le lien.",
    notLoaded: "Le contact n’a pas pu être chargé. Rouvre cette page quand tu auras du réseau.",
  },
};

export const privacyWords = catalogue(french, () => import("./privacy.en"));
