// The page's words in the player's language. The engine reads the catalogues, and sends the translation of every text.
import type { Reader, Speech } from "./protocol";

/** The build puts here every text that is given to say, and the built-in translations of those that come before the engine. */
declare const WORDING: { all: string[]; early: Record<string, Speech["texts"]> };

const storageKey = "dungeon-escape language";

/** The language in use. It is a new object whenever any translation may have changed. */
export let speech: Speech = { code: "en", languages: [], texts: {} };
let chosen: string | null = null;

/**
 * Translates a whole sentence, and fills its {places}. The English must be a plain literal, since the catalogue is made from the source.
 * The place called count chooses the plural, which the English writes as {unless count=1:s}.
 */
export function say(english: string, places: Record<string, string | number> = {}): string {
  const count = Number(places.count ?? 0);
  const forms = speech.texts[english] ?? [];
  return (forms[count < 200 ? count : 100 + (count % 100)] ?? forms[0] ?? english)
    .replace(/\{(if|unless) count=1:((?:[^{}]|\{\w+\})*)\}/g, (_, test, words) => ((test === "if") === (count === 1) ? words : ""))
    .replace(/\{(\w+)(?:\.\d)?\}/g, (place, name) => {
      const value = places[name] ?? place;
      return typeof value === "string" || Number.isInteger(value) ? String(value) : value.toLocaleString(locale());
    });
}

/** Puts an element in the one place that a sentence has left unfilled. */
export function around(sentence: string, element: Node): (Node | string)[] {
  const [before = "", after = ""] = sentence.split(/\{[\w.]+\}/);
  return [before, element, after];
}

/** Writes a catalogue's code as HTML and Intl want it. A mod may have named its catalogue anything. */
export function tagOf(code: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(code.replaceAll("_", "-"))[0];
  } catch {
    return undefined;
  }
}

/** The locale for dates and figures, with the browser's own region if it has this language. */
export function locale(): string | undefined {
  return navigator.languages.find((tag) => tag.startsWith(`${speech.code}-`)) ?? tagOf(speech.code);
}

export function useSpeech(next: Speech): void {
  speech = next;
  document.documentElement.lang = next.code.replaceAll("_", "-");
  document.body.dataset.dropping = say("Drop a save, a mod, a rule file or an assignment");
  document.getElementById("student")?.setAttribute("aria-label", say("Who is playing"));
}

/** What the engine needs, to choose a language and translate the page. */
export function reader(): Reader {
  const wants = [chosen ?? [], navigator.languages].flat();
  return { wants, texts: /^en\b/.test(wants[0] ?? "en") ? [] : WORDING.all };
}

/** Finds the language that the player chose before, and speaks it as far as can be done without the engine. */
export function restoreLanguage(): void {
  try {
    chosen = localStorage.getItem(storageKey);
  } catch {} // the choice then lasts only as long as the tab
  const codes = reader().wants.map((tag) => tag.replace(/[-_].*/, ""));
  const code = codes.find((code) => code in WORDING.early) ?? "en";
  useSpeech({ code, languages: [], texts: WORDING.early[code] ?? {} });
}

export function chooseLanguage(code: string): void {
  chosen = code;
  try {
    localStorage.setItem(storageKey, code);
  } catch {}
}
