/** Which modules share a file. Files are few, since each costs a round trip and a request, and small ones compress badly. */

import type { Rolldown } from "vite";

type Modules = Pick<Rolldown.PluginContext, "getModuleInfo">;

/** An English catalogue loads when its French twin does, so it joins those that the same screens need. */
const ENGLISH: [name: string, screens: RegExp][] = [
  ["english-app", /src\/main\.tsx/],
  ["english-game", /screens\/OpenGame\.tsx|play\/Lobby\.tsx/],
  ["english-staging", /ceremony\/Ceremony\.tsx|play\/Colour\.tsx/],
  ["english-entrance", /screens\/entrance\//],
  ["english-play", /screens\/play\/|SeatNews\.tsx|Damaged\.tsx/],
  ["english-tabs", /screens\/tabs\/|television\//],
  ["english-desk", /screens\/desk\//],
];

function englishChunk(id: string, modules: Modules): string | undefined {
  const users = new Set([id.replace(/\.en\.ts$/, ".ts")]);
  for (const user of users) modules.getModuleInfo(user)?.importers.forEach((importer) => users.add(importer));
  return ENGLISH.find(([, screens]) => [...users].some((user) => screens.test(user)))?.[0];
}

/** A group takes along what it imports, unless an earlier one has it. */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "app", tags: ["$initial"] },
  { name: "game", test: /screens\/OpenGame\.tsx/ },
  { name: "lobby", test: /play\/Lobby\.tsx/ },
  // Unlike the entrance's other forms, these two don't need the game's file.
  { name: "create", test: /entrance\/Create\.tsx/ },
  { name: "privacy", test: /entrance\/Privacy\.tsx/ },
  { name: "entrance", test: /screens\/entrance\/|screens\/Damaged\.tsx/ },
  { name: "narration", test: /words\/narration\/lines\.ts|play\/Colour\.tsx/ },
  { name: "occasions", test: /play\/(Decision|Letters|LongWait|LoversReveal|Notice|TrialGuide)\.tsx/ },
  { name: "ghost", test: /play\/Ghost\.tsx/ },
  { name: "rules", test: /tabs\/Rules\.tsx/ },
  { name: "qr", test: /QrCode|uqr/ },
  { name: "tabs", test: /screens\/(tabs\/|SeatNews)/ },
  { name: "desk", test: /screens\/desk\// },
  ...ENGLISH.map(([name]) => ({
    name: (id: string, modules: Modules) => (englishChunk(id, modules) === name ? name : undefined),
    test: /\.en\.ts$/,
  })),
];
