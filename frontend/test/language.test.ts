import { expect, test, vi } from "vitest";
import { isText, load, save } from "../src/net/storage";
import { catalogue, language, loadLanguage, speak, withWords } from "../src/words/language";

vi.stubGlobal("document", { documentElement: {} });

test("a catalogue that loads after English was chosen is fetched in English, whatever its keys", async () => {
  await speak("en");
  const words = catalogue({ then: () => "Ensuite" }, async () => ({ english: { then: () => "Then" } }));
  expect(await withWords(Promise.resolve("code"))).toBe("code");
  expect(words().then()).toBe("Then");
});

test.each([
  [undefined, ["en-US", "fr"], "en"],
  [undefined, ["fr-CA", "en"], "fr"],
  [undefined, ["de", "fr"], "fr"],
  [undefined, ["de"], "en"],
  ["fr", ["en-GB"], "fr"],
  ["en", ["fr-FR"], "en"],
])(
  "with %s chosen, a phone that lists %j gets %s, and its choice stays as it was",
  async (chosen, languages, spoken) => {
    save("language", chosen);
    vi.stubGlobal("navigator", { languages });
    await loadLanguage();
    expect([language.value, load("language", isText)]).toEqual([spoken, chosen]);
  },
);
