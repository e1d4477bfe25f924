/** A browser has one push subscription, which each of its games is told of. */

import { remember, seatIn } from "../net/seats";
import type { Session } from "../net/session";
import { insist } from "../net/socket";
import { language } from "../words/language";

export const canPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

export const isSubscribed = ({ credentials }: Session) =>
  canPush && Notification.permission === "granted" && seatIn(credentials.game)?.pushedTo !== undefined;

let lastChange: Promise<unknown> = Promise.resolve();

/** One at a time, or a slow renewal would undo the tap that turned notifications off. */
function inTurn(change: () => Promise<void>) {
  return (lastChange = lastChange.then(change, change));
}

/** To be called from a tap: browsers ask for the permission at no other time. */
export async function subscribe(session: Session) {
  if ((await Notification.requestPermission()) === "granted") await inTurn(() => tellServer(session));
}

/** A browser may change its endpoint, and a player their language. */
export const keepSubscribed = (session: Session) =>
  inTurn(async () => {
    if (!isSubscribed(session)) return;
    const held = await (await pushManager()).getSubscription();
    if (!held || addressOf(held) !== seatIn(session.credentials.game)?.pushedTo) await tellServer(session);
  });

export const unsubscribe = ({ credentials }: Session) =>
  inTurn(async () => {
    await insist({ type: "unsubscribe", ...credentials });
    remember(credentials.game, { pushedTo: undefined });
  });

async function tellServer({ credentials }: Session) {
  const { push_key: key = "" } = await insist({ type: "push_key", ...credentials });
  const held = await subscriptionFor(key);
  const { p256dh = "", auth = "" } = held.toJSON().keys ?? {};
  const subscription = { endpoint: held.endpoint, keys: { p256dh, auth } };
  await insist({ type: "subscribe", ...credentials, subscription, language: language.value, origin: location.origin });
  remember(credentials.game, { pushedTo: addressOf(held) });
}

async function subscriptionFor(applicationServerKey: string): Promise<PushSubscription> {
  const manager = await pushManager();
  const options = { userVisibleOnly: true, applicationServerKey };
  return manager.subscribe(options).catch(async (error: Error) => {
    if (error.name !== "InvalidStateError") throw error;
    // The one that it holds was made for a key that the server has lost.
    await (await manager.getSubscription())?.unsubscribe();
    return manager.subscribe(options);
  });
}

const pushManager = async () => (await navigator.serviceWorker.ready).pushManager;

const addressOf = ({ endpoint }: PushSubscription) => `${language.value} ${endpoint}`;
