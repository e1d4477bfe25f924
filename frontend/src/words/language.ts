/** The page's language, and the one way to get words in it. */

import { signal } from "@preact/signals";
import { isText, load, save } from "../net/storage";
import { withSingleStops } from "./typography";

export type Language = "fr" | "en";

export const language = signal<Language>("fr");

let borrowed: Language | undefined;

const spoken = () => borrowed ?? language.value;

/** Words in a given language, whichever the page speaks. English must have been fetched. */
export function inLanguage<T>(chosen: Language, say: () => T): T {
  borrowed = chosen;
  try {
    return say();
  } finally {
    borrowed = undefined;
  }
}

/** For each catalogue that has loaded so far, what fetches its English twin. */
const twins: (() => Promise<void>)[] = [];

/** A topic's words. The French ones come with the screen that imports them, and the English ones only if it is spoken. */
export function catalogue<T>(french: T, fetchTwin: () => Promise<{ english: NoInfer<T> }>): () => T {
  const words: { fr: T; en?: T } = { fr: withSingleStops(french) };
  // It returns nothing: a promise would wait for ever on a catalogue that has a word named `then`.
  twins.push(async () => {
    words.en ??= withSingleStops((await fetchTwin()).english);
  });
  return () => words[spoken()] ?? words.fr;
}

export async function fetchEnglish(): Promise<void> {
  const asked = twins.length;
  await Promise.all(twins.map((fetchTwin) => fetchTwin()));
  // A screen may have loaded meanwhile.
  if (twins.length > asked) await fetchEnglish();
}

/** Waits for code that is loading, then for its words. Without a network, those stay French. */
export async function withWords<T>(loading: Promise<T>): Promise<T> {
  const code = await loading;
  if (language.peek() === "en") await fetchEnglish().catch(() => undefined);
  return code;
}

async function switchTo(next: Language) {
  if (next === "en") await fetchEnglish();
  language.value = document.documentElement.lang = next;
}

/** A player's own choice, which then wins over the phone's language. */
export async function speak(chosen: Language) {
  await switchTo(chosen);
  save("language", chosen);
}

/** A phone that lists neither language gets English. */
export async function loadLanguage() {
  const wanted = [load("language", isText) ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
  await switchTo(wanted.find((tag) => tag === "fr" || tag === "en") ?? "en").catch(() => undefined);
}

export const listOf = (items: string[]) => new Intl.ListFormat(locale()).format(items);

export const locale = () => (spoken() === "fr" ? "fr-FR" : "en-GB");
