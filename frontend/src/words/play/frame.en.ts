import { count } from "../grammar.en";
import type { french } from "./frame";

export const english: typeof french = {
  actions: "Actions",
  menu: "Menu",
  waitsForYou: "Something is waiting for you",
  nudge: { title: "Don’t miss your turn", hint: "Notifications, calendar, home screen" },
  undrawable: { title: "This page couldn’t be shown", reload: "Reload" },
  network: {
    label: "Connection",
    offline: (age) => `Offline. Last updated ${age} ago.`,
    waiting: (amount) => `${count(amount, "action")} waiting for the network…`,
    counted: "Received and counted.",
    newRelease: "New version: reload",
  },
};
