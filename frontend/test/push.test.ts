import { expect, test, vi } from "vitest";
import { loadPage, pass, socket } from "./network";

test("a renewal that is under way doesn't undo turning notifications off", async () => {
  loadPage();
  const held = { endpoint: "https://push.test/new", toJSON: () => ({}) };
  const pushManager = { getSubscription: async () => held, subscribe: async () => held };
  vi.stubGlobal("navigator", { languages: ["fr"], serviceWorker: { ready: { pushManager } } });
  vi.stubGlobal("Notification", { permission: "granted" });
  vi.stubGlobal("window", { PushManager: {}, Notification });
  const { prepareSeat, remember } = await import("../src/net/seats");
  const { isSubscribed, keepSubscribed, unsubscribe } = await import("../src/phone/push");
  const session = { credentials: { game: "ABCDEF", token: prepareSeat("ABCDEF").token } };
  remember("ABCDEF", { pushedTo: "fr https://push.test/old" });

  void keepSubscribed(session);
  await pass(0);
  void unsubscribe(session);
  await pass(0);
  const { sent } = socket().accept();
  for (const request of sent) await socket().answer({}, request);

  expect(sent.map(({ type }) => type)).toEqual(["push_key", "subscribe", "unsubscribe"]);
  expect(isSubscribed(session)).toBe(false);
});
