import { describe, expect, test } from "vitest";
import type { Entry, Pace, Person, PublicView, View } from "../src/protocol";
import { captionOf } from "../src/screens/ceremony/commentary";
import { decidingBallot, readingOrder } from "../src/screens/ceremony/order";
import { beatAt, durationOf, nextShowing, type Beat } from "../src/screens/ceremony/timeline";
import { pilesOf } from "../src/state/ballots";
import type { GameView } from "../src/state/game-view";
import { isAtSunrise, mustDecideNow, stagingsIn } from "../src/state/staging";

const CLOSED_AT = 1_800_000_000_000;

type Note = Partial<Entry> & Pick<Entry, "kind">;

/** Each list of notes is one move, made two seconds after the one before. */
function journal(...moves: Note[][]): Entry[] {
  return moves
    .flatMap((notes, move) => notes.map((note) => ({ at: CLOSED_AT + move * 2000, day: 2, caused_by: move, ...note })))
    .map((entry, place) => ({ id: place + 1, ...entry }));
}

function game(news: Entry[], size = 12, pace: Pace = "daily") {
  const players = Array.from({ length: size }, (_, at): Person => {
    const dead = news.find(({ kind, players }) => kind === "died" && players?.includes(at + 1))?.cause;
    return { id: at + 1, name: `P${at + 1}`, dead, camp: at % 4 ? "kitesurfeurs" : "planchistes" };
  });
  return { players, news, settings: { timing: { pace }, house_rules: {} } } as PublicView;
}

/** Seat 1 casts the first ballot, and so on. A zero is a blank one. */
function closed(targets: number[], more: Partial<Entry> = {}): Note {
  const cast = targets.map((target, at): [number, number] => [at + 1, target]);
  const blank = cast.filter(([, target]) => !target).map(([voter]) => voter);
  return { kind: "vote_closed", amount: 1, ballots: cast.filter(([, target]) => target), blank, ...more };
}

const died = (seat: number, cause: Entry["cause"]): Note => ({ kind: "died", players: [seat], cause });
const orderOf = (note: Note) => readingOrder(journal([note])[0]!);
const show = (view: PublicView, now = CLOSED_AT) => nextShowing(stagingsIn(view.news), view, now);
const acts = (beats: Beat[]) => [...new Set(beats.map(({ kind, entry }) => `${kind} ${entry.cause ?? entry.kind}`))];

function seeded(seed: number) {
  return (below: number) => (seed = (seed * 48271) % 2147483647) % below;
}

describe("the order of the ballots", () => {
  test("holds each ballot once, blank ones too, and the Maire's counts two", () => {
    const order = orderOf(closed([5, 0, 6, 5, 0], { actor: 3 }));
    const read = order.map(({ voter, target, weight }) => [voter, target, weight]).sort();
    expect(read.join(" ")).toBe("1,5,1 2,0,1 3,6,2 4,5,1 5,0,1");
  });

  test("keeps the race within one ballot until the winner's margin, which comes last", () => {
    const random = seeded(7);
    for (let round = 0; round < 30; round++) {
      const order = orderOf(closed(Array.from({ length: 4 + random(57) }, () => random(5))));
      const [winner, second] = pilesOf(order);
      const level = order.length - (winner!.weight - (second?.weight ?? 0));
      expect(order.slice(level).filter(({ target }) => target !== winner!.target)).toEqual([]);
      for (let read = 1; read <= level; read++) {
        const [first, next] = pilesOf(order.slice(0, read));
        expect(first!.weight - (next?.weight ?? 0)).toBeLessThanOrEqual(1);
      }
    }
  });

  test("with two places, ends on the race for the second", () => {
    const order = orderOf(closed([7, 7, 7, 7, 7, 8, 8, 8, 9, 9], { amount: 2 }));
    expect(order.at(-1)?.target).toBe(8);
    expect(decidingBallot(order, 2)).toBe(9);
  });

  test("ends on a Maire who turns the vote", () => {
    expect(orderOf(closed([7, 7, 7, 8, 8, 8], { actor: 1 })).at(-1)).toEqual({ voter: 1, target: 7, weight: 2 });
  });

  test("pauses where a landslide is settled, and at the end of a tie", () => {
    expect(decidingBallot(orderOf(closed([7, 7, 7, 7, 7, 7, 7, 8])), 1)).toBe(5);
    expect(decidingBallot(orderOf(closed([7, 7, 8, 8])), 1)).toBe(3);
  });

  test("doesn't let the first ballot foretell the winner", () => {
    const firsts = Array.from({ length: 200 }, (_, id) => orderOf(closed([7, 7, 7, 8, 8], { id }))[0]?.target);
    expect(firsts.filter((target) => target === 7).length).toBeGreaterThan(70);
    expect(firsts.filter((target) => target === 8).length).toBeGreaterThan(70);
  });
});

describe("a staging", () => {
  const end: Note = { kind: "ended", result: "kitesurfeurs" };

  test.each([
    ["daily", 30_000],
    ["manual", 30_000],
    ["table", 10_000],
  ] as const)("at the %s pace takes %i ms at most, with no gap and no ballot left out", (pace, most) => {
    for (const size of [4, 5, 12, 20, 37, 60]) {
      const vote = closed(Array.from({ length: size }, (_, at) => 1 + (at % 3)));
      const worst = [died(1, "vote"), died(2, "vote"), died(3, "grief"), died(4, "grief"), end];
      for (const move of [
        [vote, died(1, "vote")],
        [vote, ...worst],
        [{ kind: "dawn" } as Note, ...worst],
      ]) {
        const { beats } = show(game(journal(move), size, pace));
        const result = beats.filter(({ entry }) => entry.kind !== "ended");
        expect(durationOf(result)).toBeLessThanOrEqual(most);
        expect(durationOf(beats)).toBeLessThanOrEqual(Math.min(30_000, durationOf(result) + most));
        expect(beats.map(({ at }) => at)).toEqual([0, ...beats.slice(0, -1).map(({ at, lasts }) => at + lasts)]);
        expect(beats.filter(({ lasts }) => !(lasts > 0))).toEqual([]);
        const read = beats.filter((beat) => beat.kind === "count" && beat.phase === "ballot");
        expect(read).toHaveLength(move[0] === vote ? size : 0);
      }
    }
  });

  test("goes from the ballots to each name and card, and unmasks the pack before the winner", () => {
    const { beats } = show(game(journal([closed([2, 2, 3]), died(2, "vote"), died(3, "grief"), end])));
    expect(acts(beats)).toEqual(["count vote_closed", "fate vote", "fate grief", "pack ended", "victory ended"]);
    expect(beats.flatMap((beat) => (beat.kind === "fate" ? beat.phase : []))).toEqual(["name", "card", "name", "card"]);
    expect(beats.findLast((beat) => beat.kind === "pack")).toMatchObject({ pack: [1, 5, 9], unmasked: 3 });
  });

  test.each([
    [false, [1]],
    [true, [0, 1]],
  ])("makes a mystery of a pack that is all dead only if cards were hidden (%s)", (hidden, unmasked) => {
    const view = game(journal([closed([1]), died(1, "vote"), end]), 4);
    view.settings.house_rules.hidden_cards = hidden;
    expect(show(view).beats.flatMap((beat) => (beat.kind === "pack" ? beat.unmasked : []))).toEqual(unmasked);
  });

  test("at the table, gives a count that ends the game as much time as any other", () => {
    const [last, other] = [[end], []].map((more) => {
      const { beats } = show(game(journal([closed([2, 2, 3]), died(2, "vote"), ...more]), 12, "table"));
      return beats.filter(({ entry }) => entry.kind !== "ended");
    });
    expect(last).toEqual(other);
  });

  test("of an election reads its ballots before the name, unless a dawn has followed it", () => {
    const elected: Note = { ...closed([2, 2, 3]), kind: "elected", amount: undefined, players: [2] };
    expect(acts(show(game(journal([elected]))).beats)).toEqual(["count elected", "news elected"]);
    expect(stagingsIn(journal([elected], [{ kind: "dawn" }])).map(([{ kind }]) => kind)).toEqual(["dawn"]);
  });

  test("of an empty box says so, and that nobody goes", () => {
    const { beats } = show(game(journal([closed([]), { kind: "nobody_designated" }])));
    expect(acts(beats)).toEqual(["count vote_closed", "news nobody_designated"]);
  });

  test("of dawn calls whoever went to bed alive, and the night's dead never answer", () => {
    const view = game(journal([{ kind: "dawn" }, died(2, "night")], [died(3, "shot")]), 6);
    view.players[4]!.away = true;
    view.players[5]!.dead = "vote";
    const last = show(view).beats.findLast((beat) => beat.kind === "roll");
    expect([last?.called, last?.present.sort()]).toEqual([
      [1, 2, 3, 4],
      [1, 3, 4],
    ]);
    expect(acts(show(game(journal([{ kind: "dawn" }]))).beats)).toEqual(["roll dawn", "news dawn"]);
  });

  test.each([
    [2, ["news dawn"]],
    [3, ["roll dawn", "news dawn"]],
  ])("of dawn on day %i, where the first night is quiet, plays %j", (day, played) => {
    const view = game(journal([{ kind: "dawn", day }]));
    view.settings.house_rules.quiet_first_night = true;
    expect(acts(show(view).beats)).toEqual(played);
  });

  test("has no beat once it is over", () => {
    const { beats } = show(game(journal([{ kind: "dawn" }])));
    expect([beatAt(beats, 0), beatAt(beats, durationOf(beats))]).toEqual([beats[0], undefined]);
  });
});

describe("screens", () => {
  const tied = game(
    journal(
      [closed([2, 3]), { kind: "tie", players: [2, 3] }],
      [{ kind: "tie_broken", actor: 1, players: [2] }, died(2, "vote")],
    ),
  );

  test("that hear of the count at different times play the same beats from the same instant", () => {
    expect(show(tied, CLOSED_AT + 5000)).toEqual(show(tied));
    expect(show(tied).startsAt).toBe(CLOSED_AT);
  });

  test("play a quick tie-break once the count is over", () => {
    const next = nextShowing(stagingsIn(tied.news).slice(1), tied, CLOSED_AT + 2000);
    expect(next.startsAt).toBe(CLOSED_AT + durationOf(show(tied).beats));
    expect(acts(next.beats)).toEqual(["decision tie_broken", "fate vote"]);
  });

  test("that come later have one short version of it all", () => {
    const { beats, startsAt } = show(tied, CLOSED_AT + 60_000);
    expect(startsAt).toBe(CLOSED_AT + 60_000);
    expect(durationOf(beats)).toBeLessThanOrEqual(8000);
    expect(acts(beats)).toEqual(["count vote_closed", "news tie", "decision tie_broken", "fate vote"]);
  });
});

test("after a tie-break, the village names its leader and the Maire names the other", () => {
  const news = journal([{ kind: "tie_broken", actor: 1, players: [3] }, died(2, "vote"), died(3, "vote")]);
  const gameView = { game: game(news), name: (seat: number) => `P${seat}` } as GameView;
  expect(news.slice(1).map((entry) => captionOf(entry, gameView))).toEqual(["Le village désigne", "P1 désigne"]);
});

test("a shot has the sky of the death that it follows", () => {
  const news = journal([{ kind: "dawn" }], [died(2, "shot")], [closed([3])], [died(4, "shot")]);
  expect(news.map((entry) => isAtSunrise(entry, news))).toEqual([true, true, false, false]);
});

test.each<[string, Note[][]]>([
  ["a vote that was called off", [[closed([], { amount: 0 }), { kind: "nobody_designated" }]]],
  ["a stop", [[{ kind: "ended", result: "stopped" }]]],
  ["a correction", [[died(2, "eliminated")]]],
  ["what came before an undo", [[{ kind: "dawn" }], [{ kind: "undone" }]]],
  ["a death before a comeback", [[{ kind: "dawn" }, died(2, "night")], [{ kind: "revived", players: [2] }]]],
])("%s is not staged", (_, moves) => expect(stagingsIn(journal(...moves))).toEqual([]));

test.each([
  ["table", 1, 30, true],
  ["table", 2, 30, false],
  ["daily", 1, 30, false],
  ["daily", 1, 4, true],
])(
  "at the %s pace, with a decision of seat %i due in %i minutes, seat 1 hurries: %s",
  (pace, player, left, hurries) => {
    const view = {
      public: { decision: { player, deadline: left * 60_000 }, settings: { timing: { pace } } },
      own: { id: 1 },
    };
    expect(mustDecideNow(view as View, 0)).toBe(hurries);
  },
);
