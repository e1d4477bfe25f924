import { describe, expect, test } from "vitest";
import { FakeSocket, loadPage, pass, socket } from "./network";

const SEAT = { code: "ABCDEF", token: "t".repeat(22) };
const BALLOT = { type: "choose", step: 1, power: "vote", targets: [2] } as const;

const paced = (pace: string) => ({ settings: { timing: { pace } } });

const viewAt = (revision: number, game = {}, own = {}) => ({
  revisions: { public: revision, own: 0 },
  public: { code: SEAT.code, step: { id: 1, deadline: null }, ...paced("table"), ...game },
  own: { letters: 0, ...own },
});

const typesSent = () => socket().sent.map(({ type }) => type);
const acts = () => socket().sent.filter(({ type }) => type === "act");

async function opened({ storage = undefined, view = () => viewAt(5) } = {}) {
  loadPage(storage);
  const session = new (await import("../src/net/session")).Session(SEAT);
  session.open();
  await socket().accept().answer({ view: view() });
  return session;
}

function setHidden(hidden: boolean) {
  Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));
}

describe("the view", () => {
  test("comes with a hello, and is checked each minute", async () => {
    const session = await opened();
    await pass(60_000);
    expect(socket().sent).toMatchObject([{ type: "hello" }, { type: "ping", revisions: { public: 5 } }]);
    await socket().answer();
    expect(session.view.value).toEqual(viewAt(5));
  });

  test.each([
    ["every two minutes on the daily clock", null, {}, 120_000],
    ["each minute on that clock while a decision is awaited", { deadline: null }, {}, 60_000],
    ["every four minutes on that clock by the dead", null, { death: 1 }, 240_000],
    ["every two minutes by a dead pilot", null, { death: 1, desk: {} }, 120_000],
    ["each minute by the dead while a decision is awaited", { deadline: null }, { death: 1 }, 60_000],
  ])("is checked %s", async (_, decision, own, wait) => {
    await opened({ view: () => viewAt(5, { ...paced("daily"), decision }, own) });
    await pass(wait - 1);
    expect(typesSent()).toEqual(["hello"]);
    await pass(1);
    expect(typesSent()).toEqual(["hello", "ping"]);
  });

  test("is not replaced by an older one, nor by another game's", async () => {
    const session = await opened();
    for (const view of [viewAt(7), viewAt(6), viewAt(8, { code: "GHJKMN" })])
      await socket().say({ type: "update", view });
    expect(session.view.value).toEqual(viewAt(7));
  });

  test.each([
    ["a server that was restored", [], 2],
    ["no reply that an update overtook", [viewAt(6)], 6],
  ])("follows %s", async (_, updates, revision) => {
    const session = await opened();
    await pass(60_000);
    for (const view of updates) await socket().say({ type: "update", view });
    await socket().answer({ view: viewAt(2) });
    expect(session.view.value).toEqual(viewAt(revision));
  });

  test("is asked for a few seconds after a deadline", async () => {
    await opened({ view: () => viewAt(5, { step: { id: 1, deadline: Date.now() + 10_000 } }) });
    await pass(15_000);
    expect(typesSent()).toEqual(["hello"]);
    await pass(2000);
    expect(typesSent()).toEqual(["hello", "ping"]);
  });
});

describe("the socket", () => {
  test("is tried again ever more slowly, and the player is told from the second failure until it is back", async () => {
    const session = await opened();
    const troubles = [];
    for (const wait of [500, 1000, 2000]) {
      const sockets = FakeSocket.all.length;
      socket().onclose();
      await pass(wait - 1);
      expect(FakeSocket.all).toHaveLength(sockets);
      troubles.push(session.trouble.value);
      await pass(1);
      expect(FakeSocket.all).toHaveLength(sockets + 1);
    }
    expect(troubles).toEqual([undefined, undefined, "offline"]);
    await socket()
      .accept()
      .answer({ view: viewAt(6) });
    expect(session.trouble.value).toBeUndefined();
  });

  test("is no longer said to be in trouble once any view arrives", async () => {
    const session = await opened();
    await pass(60_000);
    await socket().refuse("internal_error");
    expect(session.trouble.value).toBe("internal_error");
    await socket().say({ type: "update", view: viewAt(6) });
    expect(session.trouble.value).toBeUndefined();
  });

  test("closes in a pocket, and opens again at once", async () => {
    await opened();
    setHidden(true);
    await pass(3_600_000);
    expect(FakeSocket.all.map(({ readyState }) => readyState)).toEqual([3]);
    setHidden(false);
    await pass(5);
    expect(socket().accept().sent).toMatchObject([{ type: "hello" }]);
  });

  test.each([
    ["closed", (session) => session.close(), undefined],
    ["signed out", () => socket().refuse("seat_moved"), "seat_moved"],
  ])("is left alone once the game is %s", async (_, end, signedOut) => {
    const session = await opened();
    await pass(60_000);
    await end(session);
    await pass(3_600_000);
    expect(FakeSocket.all.map(({ sent }) => sent.length)).toEqual([2]);
    expect(session.signedOut.value).toBe(signedOut);
  });
});

describe("commands", () => {
  test("whose reply is lost go out again unchanged, even from a pocket", async () => {
    const session = await opened();
    const counted = session.outbox.post(BALLOT);
    const [first] = acts();
    setHidden(true);
    await pass(10_500);
    socket().accept();
    expect(acts()).toEqual([first]);
    await socket().answer({ view: viewAt(6) }, first);
    expect(await counted).toMatchObject({ type: "ok" });
    expect(session.view.value).toEqual(viewAt(6));
  });

  test("use two devices however many visits there are, with numbers that rise", async () => {
    const [storage, sent] = [new Map(), []];
    for (let visit = 0; visit < 10; visit++) {
      const session = await opened({ storage });
      void session.outbox.post(BALLOT);
      await socket().answer();
      void session.attempt({ type: "flip" });
      await socket().answer();
      sent.push(...acts());
    }
    expect(new Set(sent.map(({ device }) => device)).size).toBe(2);
    expect(sent.every(({ seq }, place) => place === 0 || seq > sent[place - 1].seq)).toBe(true);
  });

  test("that are only attempted are not sent again", async () => {
    const session = await opened();
    const failed = expect(session.attempt({ type: "flip" })).rejects.toThrow("offline");
    await pass(10_500);
    await failed;
    socket().accept();
    expect(typesSent()).toEqual(["hello"]);
  });
});
