import type { french } from "./privacy";

export const english: typeof french = {
  sections: [
    {
      title: "What is kept",
      lines: [
        "Your name, emoji, epitaph, card, votes, choices and predictions, and the game’s messages, each with its time, and random identifiers that recognise your phone. There are no accounts, ads or trackers.",
        "The game’s name and time zone, and the name of anyone who has a seat reserved, even if they never come.",
        "If you turn notifications on: your language, and a way to reach your browser.",
        "Your IP address itself is not stored. When you create a game or get a code wrong, a fingerprint of it is made with a secret key, to limit abuse.",
        "Your phone keeps your name, your seats, the latest state of your games and your notebook, which it never sends, until you clear the site’s data.",
      ],
    },
    {
      title: "For how long",
      lines: [
        "A game expires 90 days after it was created, even if you have left it. Whoever runs it can delete it sooner. A rematch is a new game, which carries the names over.",
        "An address’s fingerprint expires within an hour.",
        "Erasing can take a few days, and automatic backups can last 35 days more.",
      ],
    },
    {
      title: "Who can read it",
      lines: [
        "Anyone with the game’s code can see its name, the players’ names and, once they join, all that is public in it. Someone who runs the game without playing sees its secrets too. At the end, everyone in it sees the cards and the story.",
        "The person who hosts this site can read everything, and keep a copy. Their hosting provider sees your IP address as you connect.",
        "Notifications travel, encrypted, through your browser’s service (Apple, Google, Microsoft or Mozilla).",
      ],
    },
  ],
  contact: {
    title: "Whom to write to",
    writeTo: "For a question, a copy or an erasure, send the game’s code to:",
    nobody: "This site names no contact. Ask the person who sent you the link.",
    notLoaded: "The contact couldn’t be loaded. Open this page again when you are online.",
  },
};
