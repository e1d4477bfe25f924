import type { french } from "./hunt";

const ending = (rescues: string) => (rescues ? `, but ${rescues}.` : ".");

export const english: typeof french = {
  chase: (hunters, many, target) => `${hunters} ${many > 1 ? "go" : "goes"} after ${target}`,
  aim: (hunters, many, target) => `${hunters} ${many > 1 ? "want" : "wants"} ${target}`,
  prefer: (hunters, _, target) => `${hunters} wanted ${target}`,
  agreed: (chase, dissent, rescues) => `${chase}${dissent && ` (${dissent})`}${ending(rescues)}`,
  drawn: (aims, prey, rescues) => `${aims}: they draw lots, and the hunt falls on ${prey}${ending(rescues)}`,
  calledOff: (aims) => `${aims}, but the hunt is off.`,
  ownCard: (who, card) => `${who} gets away, thanks to their card (${card}).`,
  nobody: "The pack picks no prey.",
  windless: "No wind, no hunt: the pack stays ashore.",
  quiet: "No hunt on the first night: the sails stay dry.",
};
