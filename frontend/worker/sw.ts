/** Opens the app with no network, and shows notifications. It never sees a game's messages. */

declare const SHELL: string[];
/** The address of the other files' list, which a first visit has no use for. */
declare const REST: string;
declare const RELEASE: string;

const worker = self as unknown as ServiceWorkerGlobalScope;

worker.addEventListener("install", (event) => {
  event.waitUntil(keepTheShell().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(forgetOldReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (pathname.startsWith("/assets/")) event.respondWith(asset(event.request));
  if (event.request.mode === "navigate" && pathname === "/") {
    event.respondWith(page(event.request));
    event.waitUntil(keepTheRest().catch(() => undefined));
  }
});

worker.addEventListener("push", (event) => {
  const { title, body, tag, game } = event.data?.json() as Record<"title" | "body" | "tag" | "game", string>;
  const options = { body, tag, data: game, renotify: true, icon: "/icon-192.png", badge: "/badge-96.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(`/#/${event.notification.data as string}`));
});

async function keepTheShell() {
  const cache = await caches.open(RELEASE);
  await cache.addAll(SHELL);
  // Just after a deploy, CloudFront may still send 1.0.0's policy, under which the page would stay blank for good.
  // A failed install is tried again at the next visit.
  const policy = (await cache.match("/", { ignoreVary: true }))?.headers.get("Content-Security-Policy");
  if (policy && !policy.includes("unsafe-inline")) throw new Error("stale policy");
}

/** The one before stays, for a page that is still open on it. */
async function forgetOldReleases() {
  const earlier = (await caches.keys()).filter((release) => release !== RELEASE);
  await Promise.all(earlier.slice(0, -1).map((release) => caches.delete(release)));
}

async function page(request: Request) {
  return (await caches.match("/", { cacheName: RELEASE, ignoreVary: true })) ?? fetch(request);
}

const kept = (file: RequestInfo) => caches.match(file, { ignoreVary: true });

async function asset(file: RequestInfo) {
  const copy = await kept(file);
  if (copy) return copy;
  const response = await fetch(file);
  if (response.ok) await (await caches.open(RELEASE)).put(file, response.clone());
  return response;
}

/** From the second visit on, so that every page opens offline. English is kept only where some of it was asked for. */
async function keepTheRest() {
  const { french, english } = (await (await asset(REST)).json()) as Record<"french" | "english", string[]>;
  await keep(french);
  if ((await Promise.all(english.map(kept))).some(Boolean)) await keep(english);
}

/** One file at a time, to leave the game its network. */
async function keep(files: string[]) {
  for (const file of files) await asset(file).catch(() => undefined);
}

async function show(url: string) {
  const [open] = await worker.clients.matchAll({ type: "window" });
  await (open ? open.focus().then((client) => client.navigate(url)) : worker.clients.openWindow(url));
}
