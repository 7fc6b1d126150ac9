// The page's language. The referee's reasons, and the engines', come from the server in the game's language.
// In strings/, `on_` and an event's type is that event's line in the news.
import { recall, remember } from "./storage.js";
import en from "./strings/en.js";
import es from "./strings/es.js";
import it from "./strings/it.js";
import pt from "./strings/pt.js";

const STRINGS = { es, en, it, pt };
const HOME_DIALECTS = { es: "es-AR" };
export const baseOf = (tag) => tag.toLowerCase().split("-")[0];

export let language = [recall("language") ?? "", ...navigator.languages].map(baseOf).find((base) => Object.hasOwn(STRINGS, base)) ?? "en";

export function setLanguage(chosen) {
  language = chosen;
  remember("language", chosen);
}

// The referee for the page's language: the browser's own dialect, or the plain language for a region that has none.
export function refereeAmong(tags) {
  const locale = navigator.languages.find((tag) => baseOf(tag) === language && tag.includes("-"));
  const wanted = [locale ?? HOME_DIALECTS[language], language].map((tag) => tag?.toLowerCase());
  return wanted.map((own) => tags.find((tag) => tag.toLowerCase() === own)).find(Boolean) ?? tags[0];
}

export const has = (key) => Object.hasOwn(STRINGS[language], key);
export const say = (key, values = {}) => STRINGS[language][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
export const listed = (names) => new Intl.ListFormat(language).format(names);
