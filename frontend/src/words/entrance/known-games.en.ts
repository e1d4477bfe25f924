import type { french } from "./known-games";

export const english: typeof french = {
  myGames: "Your games",
  rematch: "Rematch",
  removeTrial: "Remove this trial",
  deleteTrial: { title: "Remove this trial", body: "The trial game will be deleted for good.", action: "Delete" },
  forgetTrial: {
    title: "Remove this trial",
    body: "This phone will forget your seat in the trial game.",
    action: "Remove",
  },
};
