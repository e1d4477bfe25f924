import type { french } from "./desk";

export const english: typeof french = {
  back: "Back",
  done: "Done.",
  sections: {
    secrets: { title: "Every secret", hint: "The cards, and the night as it happens" },
    people: { title: "Players and spectators", hint: "Forgotten card, lost phone, revival, co-host…" },
    twists: { title: "Plot twists", hint: "Dead calm, storm, message in a bottle…" },
    message: { title: "Write a message", hint: "To all or to one player, now or at dawn" },
    narration: { title: "Narration", hint: "Lines of your own, and the epitaphs" },
    pace: { title: "Pace and hours", hint: "Over several days, round a table or by hand" },
    game: { title: "The game", hint: "Lock the door, recovery code, stop, delete" },
  },
};
