import { beforeAll, describe, expect, test } from "vitest";
import type { Measure, Shape } from "../src/art/picture/blocks";
import { layOut, MARGIN, WIDTH } from "../src/art/picture/layout";
import type { Session } from "../src/net/session";
import type { Entry, Person, PublicView, View } from "../src/protocol";
import { bulletinOf } from "../src/screens/play/bulletin";
import { episodeOf } from "../src/screens/play/episode";
import { compose } from "../src/screens/play/phrases";
import { posterOf } from "../src/screens/play/poster";
import { withTheirHeadline } from "../src/screens/play/Share";
import { GameView } from "../src/state/game-view";
import { fetchEnglish, language, type Language } from "../src/words/language";

const CODE = "KXT479";
const FRIDAY_NOON_UTC = Date.UTC(2027, 0, 1, 12);
const FIVE: Person[] = ["Léa", "Max", "Tom", "Pia", "Zoé"].map((name, place) => ({ id: place + 1, name }));

function viewOf(changes: Partial<Record<keyof PublicView, unknown>> = {}) {
  const game = {
    code: CODE,
    day: 2,
    players: FIVE,
    spectators: [],
    settings: { name: "Dakhla", timing: { zone: "Europe/Paris" }, house_rules: { quiet_first_night: true } },
    step: { name: "evening", deadline: FRIDAY_NOON_UTC },
    places: { vote: 1 },
    ...changes,
  };
  // With no `own` part: whatever read the viewer's would throw.
  return new GameView({} as Session, { public: game } as View);
}

function bulletin(notes: Partial<Entry>[], gameView = viewOf(), languages: Language[] = ["fr"]) {
  const entries = notes.map((note, place) => ({ id: place + 1, day: 3, caused_by: 1, ...note }) as Entry);
  return compose(bulletinOf(episodeOf(entries[0]!, entries), gameView), languages);
}

const plain = (text: string) => text.replaceAll("\u00a0", " ");
const dawn: Partial<Entry> = { kind: "dawn" };
const night: Partial<Entry> = { kind: "died", players: [2], cause: "night" };
const out: Partial<Entry> = { kind: "died", players: [2], cause: "vote", card: "planchiste" };
const ballots: Entry["ballots"] = [
  [1, 2],
  [3, 2],
  [2, 1],
];
const count: Partial<Entry> = { kind: "vote_closed", amount: 1, actor: 1, ballots, blank: [4] };
const tie: Partial<Entry> = { kind: "tie", players: [2], with_nobody: true };

beforeAll(fetchEnglish);

test("a verdict tells who voted against whom and what comes next, on the game's clock", () => {
  expect(plain(bulletin([count, out]).text).split("\n")).toEqual([
    "🗳️ Jour 3 · Le verdict",
    "Planchistes · Dakhla",
    "",
    "Le village élimine Max. Sa carte : Planchiste.",
    "",
    "Qui a voté contre qui",
    "• Max, 3 voix : Léa (Maire, ×2), Tom",
    "• Léa, 1 voix : Max",
    "• Vote blanc, 1 voix : Pia",
    "",
    "⏰ La nuit tombe vendredi 13:00",
  ]);
});

test.each<[string, Partial<Entry>[]]>([
  ["Mer d’huile", [dawn]],
  ["Première nuit calme", [{ ...dawn, day: 2 }]],
  ["Max", [dawn, { kind: "election_opened" }, night]],
  ["Max et Tom", [count, out, { ...out, players: [3] }]],
  ["Égalité !", [count, tie]],
  ["Max", [count, tie, { kind: "tie_broken", actor: 1, players: [2] }, out]],
  ["Personne ne part", [count, tie, { kind: "nobody_picked", actor: 1, players: [2] }]],
  ["Max", [count, { kind: "spared", players: [2], card: "croissant" }]],
  ["Mer d’huile", [dawn, count, out]],
])("a picture is titled %s (%#)", (title, notes) => {
  expect(bulletin(notes).picture.title.map(plain)).toEqual([title]);
});

test.each([
  ["Voting opens Friday 13:00", { step: { name: "morning", deadline: FRIDAY_NOON_UTC } }],
  ["Up next: the village vote", { step: { name: "morning", deadline: null } }],
  ["Up next: the Mayor’s election", { step: { name: "morning", deadline: null }, election_called: true }],
  ["Red flag: no vote today", { step: { name: "morning", deadline: null }, places: { vote: 0 } }],
  ["The game is paused", { paused: true }],
  [
    "Max has one last shot, by Friday 14:00",
    { decision: { kind: "shot", player: 2, deadline: FRIDAY_NOON_UTC + 36e5 } },
  ],
])("what comes next: %s", (next, changes) => {
  expect(bulletin([dawn], viewOf(changes), ["en"]).text.split("⏰ ")[1]).toBe(next);
});

test("past news announce nothing", () => {
  expect(bulletin([dawn, count]).text).not.toContain("⏰");
});

test("a hidden card stays hidden, and the game's code is nowhere", () => {
  const players = FIVE.map((player) => ({ ...player, card: "moniteur" }));
  const message = bulletin([dawn, night], viewOf({ players }), ["fr", "en"]);
  expect(message.picture.figures).toEqual([{ face: { id: 2, name: "Max" } }]);
  expect(JSON.stringify(message)).not.toMatch(new RegExp(`moniteur|${CODE}`, "i"));
});

test("both languages leave the page in its own, and say a name once", () => {
  const { picture } = bulletin([dawn, night], viewOf(), ["fr", "en"]);
  expect([picture.title, picture.lead]).toEqual([["Max"], ["n’a pas passé la nuit", "didn’t last the night"]]);
  expect(language.value).toBe("fr");
});

test("both languages name two victims once", () => {
  const { picture } = bulletin([dawn, night, { ...night, players: [3] }], viewOf(), ["fr", "en"]);
  expect(picture.title.map(plain)).toEqual(["Max et Tom"]);
});

test.each([
  ["planchistes", [1, 2]],
  ["kitesurfeurs", [3, 4]],
])("when the %s win, the ending's text lists the pack once", (result, winners) => {
  const players = FIVE.map((player) => ({ ...player, camp: player.id <= 2 ? "planchistes" : "kitesurfeurs" }));
  const finale = { pack: [1, 2], allies: [], couples: [], fallen: [], awards: [] };
  const { text } = compose(posterOf(viewOf({ players, outcome: { result, winners, finale } })), ["fr"]);
  expect(plain(text).match(/Léa et Max/g)).toHaveLength(1);
});

const measure: Measure = (text, font) =>
  [...text.replace(/[\u2068\u2069]/g, "")].length * Number(/(\d+)px/.exec(font)?.[1]) * 0.9;
const overlap = (a: Shape, b: Shape) =>
  a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y + 1 < b.y + b.height && b.y + 1 < a.y + a.height;

describe.each([4, 60])("with %i players", (size) => {
  const kinds = ["W".repeat(22), "ليلى حسن عبد الرحمن", "🦈".repeat(22), "<img src=x> $& {name}"];
  const seats = Array.from({ length: size }, (_, place) => place + 1);
  const players = seats.map((id) => ({
    id,
    name: `${kinds[id % 4]}${id}`,
    camp: "kitesurfeurs",
    epitaph: "M".repeat(80),
  }));
  const awards = Array(4).fill({ kind: "ghost", players: [1, 2, 3], points: 3 });
  const finale = { pack: seats.slice(0, size / 4), allies: [4], couples: [[1, 2]], fallen: [], awards };
  const gameView = viewOf({ players, outcome: { result: "kitesurfeurs", winners: seats, finale } });
  const ring = { ...count, blank: [], ballots: seats.map((id): [number, number] => [id, (id % size) + 1]) };
  const told = { ...out, topic: "verdict", line: `${"x".repeat(150)} {name}` } as const;
  const both: Language[] = ["fr", "en"];

  test.each([
    [
      "a verdict",
      () => bulletin([ring, told, { ...told, players: [3] }, { ...night, cause: "grief" }], gameView, both),
    ],
    ["a tie between all", () => bulletin([ring, { ...tie, players: seats }], gameView, both)],
    ["the poster", () => compose(posterOf(gameView), both)],
  ])("%s names everyone, within the margins and with no text over another", (_, message) => {
    const { shapes, height } = layOut(message().picture, measure);
    const texts = shapes.filter((shape) => shape.kind === "text");
    const strays = texts.filter(
      (box) => !(box.x >= MARGIN && box.x + box.width <= WIDTH - MARGIN + 1 && box.y + box.height <= height),
    );
    expect(strays).toEqual([]);
    expect(texts.filter((one, place) => texts.slice(0, place).some((other) => overlap(one, other)))).toEqual([]);
    const written = texts.map(({ text }) => text.replace(/[ \u2068\u2069]/g, "")).join("");
    expect(players.filter(({ name }) => !written.includes(name.replaceAll(" ", "")))).toEqual([]);
    // Safari draws nothing on a larger canvas.
    expect(WIDTH * height).toBeLessThan(4096 ** 2);
  });
});

test("the news of a tie-break offer to share its count, and those of a twist don't", () => {
  const news = [{ kind: "vote_closed" }, { kind: "tie_broken" }, { kind: "hint" }] as Entry[];
  expect(withTheirHeadline(news.slice(1, 2), news)).toContain(news[0]);
  expect(withTheirHeadline(news.slice(2), news)).not.toContain(news[0]);
});
