/** Brings a new release to an open page, at a moment when reloading costs nothing. */

import { signal } from "@preact/signals";
import { HOUR } from "../net/clock";

export const BETWEEN_CHECKS = 8 * HOUR;

export const releaseWaiting = signal(false);

/** Set while a reload would lose something that lives in memory alone. */
export const reloadWouldLose = { check: () => false };

// Loading the page is a check too.
let checkedAt = Date.now();

export function lookForRelease() {
  ("serviceWorker" in navigator ? throughWorker() : throughPage()).then(
    () => (checkedAt = Date.now()),
    () => undefined,
  );
}

export function followReleases() {
  if ("serviceWorker" in navigator) followWorker();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      if (releaseWaiting.value && !reloadWouldLose.check()) location.reload();
    } else if (Date.now() - checkedAt >= BETWEEN_CHECKS) {
      lookForRelease();
    }
  });
}

function followWorker() {
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    releaseWaiting.value = controlled;
    controlled = true;
  });
  // After the load, so that it takes no bandwidth from the first screen.
  addEventListener("load", () => void workers.register("/sw.js").catch(() => undefined));
}

async function throughWorker() {
  await (await navigator.serviceWorker.getRegistration())?.update();
}

/** Over plain http there is no service worker. The page's script names the release's other files. */
async function throughPage() {
  const response = await fetch("/");
  const script = document.querySelector("script")?.text ?? "";
  if (response.ok && !(await response.text()).includes(script)) releaseWaiting.value = true;
}
