// Events in words, and the log of them all.
import { byId, element, marked } from "./parts.js";
import { has, language, say } from "./strings.js";

const TONES = { chapas_taken: "good", card_won: "good", claim_refused: "bad", no_match: "", too_late: "" };
const LINES_KEPT = 40;
let logged = { of: null, number: 0 };

// What happened, up to the player's own words. Empty for an event that is not told.
export function sentence(event) {
  if (event.type === "hint_given" && !event.chapas.length) return "";
  const key = event.type === "card_won" && !event.word ? "on_challenge_won" : `on_${event.type}`;
  const letters = (event.chapas ?? []).map((chapa) => chapa.letters);
  const cards = [event.consigna, ...letters, ...(event.pictures ?? []).map((picture) => picture.name)];
  return has(key) ? say(key, { ...event, letters: letters.join(" + "), cards: cards.filter(Boolean).join(", ") }) : "";
}

export const answersOf = (event) => Object.values(event.answers ?? {}).join(" · ");

function line(event) {
  const faults = event.verdict?.faults ?? [];
  const words = event.text ?? event.word ?? answersOf(event);
  return element("li", { class: TONES[event.type] ?? "news" }, sentence(event), words && [" ", element("bdi", {}, marked(words, faults))],
    (event.reason ? [event.reason] : faults.map((fault) => fault.message)).map((reason) => element("small", {}, reason)));
}

export function draw({ state, events }) {
  const of = `${state.games} ${language}`;
  if (logged.of !== of) [logged, byId("log").textContent] = [{ of, number: 0 }, ""];
  byId("log").prepend(...events.filter((event) => event.number > logged.number && sentence(event)).map(line).reverse());
  logged.number = events.at(-1)?.number ?? 0;
  while (byId("log").children.length > LINES_KEPT) byId("log").lastElementChild.remove();
}
