import { catalogue } from "../language";

export const french = {
  hidden: "Les cartes restent cachées : certaines de celles-ci ne sont peut-être plus en jeu.",
};

export const compositionWords = catalogue(french, () => import("./composition.en"));
