/** Which modules share a file. Files are few, since each costs a round trip and a request, and small ones compress badly. */

import type { Rolldown } from "vite";

type Modules = Pick<Rolldown.PluginContext, "getModuleInfo">;

/** An English catalogue loads when its French twin does, so it joins those that the same screens need. */
const ENGLISH: [name: string, screens: RegExp][] = [
  ["english-app", /src\/main\.tsx/],
  ["english-game", /screens\/OpenGame\.tsx|play\/Lobby\.tsx|tabs\/Rules\.tsx|entrance\/CopyLink\.tsx/],
  ["english-staging", /ceremony\/Ceremony\.tsx|play\/Colour\.tsx/],
  ["english-entrance", /screens\/entrance\/|rare-problems\.ts/],
  ["english-play", /screens\/(play|tabs|television)\/|SeatNews\.tsx|Damaged\.tsx|variants\/cards\.ts/],
  ["english-desk", /screens\/desk\//],
];

function englishChunk(id: string, modules: Modules): string | undefined {
  const users = new Set([id.replace(/\.en\.ts$/, ".ts")]);
  for (const user of users) modules.getModuleInfo(user)?.importers.forEach((importer) => users.add(importer));
  return ENGLISH.find(([, screens]) => [...users].some((user) => screens.test(user)))?.[0];
}

/** A group takes along what it imports, unless an earlier one has it. */
export const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // With the cards' pictures, which the home page shows without the game's file.
  { name: "app", test: /index\.html$|art\/CardArt\.tsx/ },
  { name: "game", test: /screens\/OpenGame\.tsx/ },
  // With the button that copies a link, which is the invitation's too.
  { name: "lobby", test: /play\/Lobby\.tsx|tabs\/Rules\.tsx|entrance\/CopyLink\.tsx/ },
  // Unlike the rest of the entrance, these don't need the game's file.
  { name: "outside", test: /entrance\/(Create|Home|Privacy)\.tsx|rare-problems\.ts/ },
  { name: "entrance", test: /screens\/entrance\/|screens\/Damaged\.tsx/ },
  { name: "narration", test: /words\/narration\/lines\.ts|play\/Colour\.tsx/ },
  { name: "occasions", test: /play\/(Decision|Ghost|Letters|LongWait|LoversReveal|Notice|TrialGuide)\.tsx/ },
  { name: "qr", test: /QrCode|uqr/ },
  { name: "tabs", test: /screens\/(tabs\/|SeatNews|play\/(Ending|Profile)\.tsx)/ },
  { name: "desk", test: /screens\/desk\// },
  ...ENGLISH.map(([name]) => ({
    debugName: name,
    name: (id: string, modules: Modules) => (englishChunk(id, modules) === name ? name : undefined),
    test: /\.en\.ts$/,
  })),
];
