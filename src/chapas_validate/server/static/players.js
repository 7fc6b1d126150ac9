// The scoreboard.
import { byId, element, redraw } from "./parts.js";
import { say } from "./strings.js";

const CONSIGNAS_TO_WIN = 3;
const MOST_IN_ONE_ROW = 3;

function rowOf(name, { seats, computers, game, you, variant }) {
  const seat = seats.find((each) => each.name === name);
  const score = new Map(game?.scores).get(name);
  const joining = game?.joining.includes(name);
  const level = (score === undefined ? computers : game.computers).find((each) => each.name === name)?.level;
  const notes = {
    you: name === you, gone: !seat && !level, away: seat && !seat.connected, out: game?.out?.includes(name),
    sitsOut: game?.sitting_out === name, joining, watching: game && !game.over && score === undefined && !joining,
  };
  const row = { name, level, notes: Object.keys(notes).filter((note) => notes[note]), score };
  if (variant !== "tanque_lleno" || !game?.kept || score === undefined) return row;
  // Consignas decide Tanque lleno, and only this round's points lead to one.
  return { ...row, kept: new Map(game.kept).get(name), score: new Map(game.round_scores).get(name) };
}

function scoreOf({ kept, score }) {
  if (kept === undefined) return element("strong", {}, score);
  const label = say("kept", { kept, needed: CONSIGNAS_TO_WIN });
  return [element("strong", { role: "img", "aria-label": label }, `★${kept}/${CONSIGNAS_TO_WIN}`), element("span", {}, score ? `+${score}` : "")];
}

export function draw({ state }) {
  const names = new Set([...(state.game?.scores ?? []).map(([name]) => name), ...[...state.seats, ...state.computers].map((seat) => seat.name)]);
  const rows = [...names].map((name) => rowOf(name, state));
  rows.sort((a, b) => (b.kept ?? 0) - (a.kept ?? 0) || (b.score ?? -1) - (a.score ?? -1));
  // By those dealt in, who change only with the cards, so that a visitor does not shift the board.
  const most = MOST_IN_ONE_ROW - (state.variant === "tanque_lleno");
  byId("players").classList.toggle("many", state.game?.scores.length > most);
  redraw(byId("players"), rows, () => rows.map((row) =>
    element("li", { class: row.notes.includes("away") || row.notes.includes("gone") ? "away" : "" },
      element("bdi", {}, row.level && "🤖 ", row.name),
      element("small", {}, [row.level, ...row.notes].filter(Boolean).map((note) => say(note)).join(", ")), scoreOf(row))));
}
