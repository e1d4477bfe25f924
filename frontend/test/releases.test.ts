import { expect, test, vi } from "vitest";
import { loadPage, pass } from "./network";

const HOUR = 3_600_000;

test("a page looks for a new release every eight hours at most, and again at the next look if that failed", async () => {
  loadPage();
  const update = vi.fn().mockRejectedValueOnce(new Error("offline"));
  const serviceWorker = Object.assign(new EventTarget(), { getRegistration: async () => ({ update }) });
  vi.stubGlobal("navigator", { serviceWorker });
  (await import("../src/phone/releases")).followReleases();

  const checks = [];
  for (const wait of [7 * HOUR, HOUR, 0, 7 * HOUR, HOUR]) {
    await pass(wait);
    document.dispatchEvent(new Event("visibilitychange"));
    await pass(0);
    checks.push(update.mock.calls.length);
  }
  expect(checks).toEqual([0, 1, 2, 2, 3]);
});
