import { catalogue } from "../language";

type Clause = (hunters: string, many: number, target: string) => string;

const chase: Clause = (hunters, many, target) => `${hunters} ${many > 1 ? "prennent" : "prend"} ${target} en chasse`;
const aim: Clause = (hunters, many, target) => `${hunters} ${many > 1 ? "visent" : "vise"} ${target}`;
const prefer: Clause = (hunters, many, target) => `${hunters} ${many > 1 ? "voulaient" : "voulait"} ${target}`;

const ending = (rescues: string) => (rescues ? `, mais ${rescues}.` : ".");

export const french = {
  chase,
  aim,
  prefer,
  agreed: (chase: string, dissent: string, rescues: string) =>
    `${chase}${dissent && ` (${dissent})`}${ending(rescues)}`,
  drawn: (aims: string, prey: string, rescues: string) =>
    `${aims} : après tirage au sort, la chasse tombe sur ${prey}${ending(rescues)}`,
  calledOff: (aims: string) => `${aims}, mais la chasse n’a pas lieu.`,
  ownCard: (who: string, card: string) => `${who} s’en tire grâce à sa carte (${card}).`,
  nobody: "Les Planchistes ne choisissent aucune proie.",
  windless: "Pétole : les Planchistes restent à terre.",
  quiet: "Première nuit sans chasse : les voiles restent au sec.",
};

export const huntWords = catalogue(french, () => import("./hunt.en"));
