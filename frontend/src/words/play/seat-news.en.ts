import type { french } from "./seat-news";

export const english: typeof french = {
  standing: {
    meneur: {
      title: "You are now the host",
      hint: "You run the game from the “Controls” tab. Write your recovery code down away from this phone: if you lose the phone, it gives you back your seat.",
    },
    co_meneur: {
      title: "You are now a co-host",
      hint: "Under “Controls” you can move the game on, mend a mistake and answer requests.",
    },
    guest: { title: "You no longer run the game", hint: "The “Controls” tab is gone. Nothing else changes for you." },
    card: {
      title: "Request declined",
      hint: "Your card won’t be shown again. Talk to the host, then ask once more under “More”.",
    },
    seat: { title: "Request declined", hint: "You didn’t get a seat, but you can go on watching." },
  },
  newRecovery: {
    title: "New recovery code",
    hint: "It changes whenever it is used or the game is handed over. Write this one down away from your phone: if you lose the phone, it gives you back the host’s seat.",
    later: "Later",
    noted: "I wrote it down",
  },
};
