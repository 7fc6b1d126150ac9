// The box that a player types or dictates into, and what becomes of its text.
import { lightPlates } from "./board.js";
import { offerDictation } from "./dictation.js";
import { spellNumbers } from "./numbers.js";
import { byId, initials } from "./parts.js";
import { say } from "./strings.js";
import { drawVerdict, setVerdict, verdictOn } from "./verdict.js";

const LEAVES_THE_BOX = ["chapas_taken", "card_won", "vote_opened", "claim_waiting", "too_late"];
const CHAPA_LETTERS = 3;
const box = byId("say");
let sent = 0;
let pending;
let warnedOf;

const dealOf = (state) => `${state.games} ${state.game?.round ?? state.game?.turn} ${state.game?.over}`;
const inPlay = (game) => [...(game.table ?? []), ...(game.held ?? [])];

// Whether the text's initials are nearer to one of these Chapas than to any still in play.
function wasFor(text, gone, { game, language }) {
  const typed = initials(text, language);
  const groups = [typed.slice(0, CHAPA_LETTERS), typed.slice(CHAPA_LETTERS)].slice(0, gone.length);
  return groups.some((group) => {
    const fit = (chapas) => Math.max(0, ...chapas.map(({ letters }) => group.filter((initial, place) => letters[place] === initial).length));
    return fit(gone) > fit(inPlay(game)) && fit(gone) >= group.length - 1;
  });
}

function dropTextForGoneCards({ state }, events, before) {
  const text = box.value.trim();
  const redealt = dealOf(state) !== dealOf(before) || state.game.taken?.length > 0 && !inPlay(state.game).length && inPlay(before.game).length > 0;
  const won = events.findLast((event) => (event.type === "card_won" || event.type === "chapas_taken") && (redealt || wasFor(text, event.chapas, state)));
  const discarded = events.some((event) => event.type === "chapas_discarded" && event.chapas.some((chapa) => wasFor(text, [chapa], state)));
  if (!text || !(redealt || won || discarded)) return;
  box.value = "";
  if (won && won.player !== state.you) setVerdict(verdictOn({ type: "too_late", winner: won.player, chapas: won.chapas }, state));
}

function hearOwn(event, { state }, live) {
  const verdict = verdictOn(event, state);
  if (verdict) setVerdict(verdict);
  if (!live) return;
  const unchanged = box.value.trim() === (event.text ?? event.word)?.trim();
  if (unchanged && LEAVES_THE_BOX.includes(event.type)) box.value = "";
  // Chat stays too, in case it was a statement far off the mark, but the next key replaces it.
  if (unchanged && event.type === "no_match" && !event.near_miss && document.activeElement === box) box.select();
  // The hint is left for the player to send, and never replaces words of their own.
  if (event.type === "hint_given" && event.text && event.text.toLowerCase().startsWith(box.value.trim().toLowerCase())) {
    box.value = event.whole ? event.text : `${event.text} `;
  }
  if (event.type === "claim_refused" && !box.value) box.value = event.text;
}

export function hear(seat, events, before) {
  if (before && dealOf(seat.state) !== dealOf(before)) {
    warnedOf = null;
    setVerdict(null);
  }
  // After a reload the events are history, and only the latest can still be news.
  for (const event of before ? events : events.slice(-1)) if (event.player === seat.state.you) hearOwn(event, seat, Boolean(before));
  if (before?.game) dropTextForGoneCards(seat, events, before);
}

export function answered(ack) {
  if (!ack || ack.id === pending?.id) pending = null;
}

// Whether the error was about the text, and so has been shown as its verdict.
export function refused(seat, { id, code, detail }, text) {
  if (!pending || id !== pending.id) return false;
  if (code === "unknown_word") warnedOf = pending.text;
  pending = null;
  setVerdict(code === "unknown_word" ? { tone: "doubt", lead: detail, detail: text } : { tone: "bad", lead: text });
  draw(seat);
  return true;
}

function submit(seat) {
  const { game, language } = seat.state;
  const text = spellNumbers(box.value, language).trim();
  if (text !== box.value.trim()) box.value = text;
  const said = { id: ++sent, text, round: game.round ?? game.turn, warn: text !== warnedOf };
  if (text && text !== pending?.text && seat.send("say", said)) pending = said;
  lightPlates(seat.state);
}

export function listen(seat) {
  const tell = (key) => {
    setVerdict({ tone: "", key });
    draw(seat);
  };
  box.addEventListener("input", () => lightPlates(seat.state));
  byId("say-form").addEventListener("submit", (event) => {
    event.preventDefault();
    submit(seat);
  });
  let dictatedFor;
  offerDictation({
    language: () => seat.state.language,
    listening: () => {
      dictatedFor = dealOf(seat.state);
      tell("listening");
    },
    heard: (text, final) => {
      if (dictatedFor !== dealOf(seat.state)) return;
      box.value = spellNumbers(text, seat.state.language);
      lightPlates(seat.state);
      if (final) tell("dictated");
    },
    failed: () => tell("notHeard"),
  });
}

export function draw(seat) {
  const { game, kind, variant } = seat.state;
  if (!game) return;
  const asked = kind === "pictures" ? "Word" : variant === "acarreo" ? "Acarreo" : "Statement";
  box.placeholder = say(`say${asked}`, game);
  byId("send").disabled = byId("dictate").disabled = !game.can_say;
  drawVerdict(seat, game.can_say ? say(`how${asked}`, game) : "");
}
