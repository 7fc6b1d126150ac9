// Sitting at a table: keeps the state that the server sends, and has each panel draw its part.
// A panel has draw(seat), and may have listen(seat), called once, and hear(seat, events, before), called with what is new.
import * as actions from "./actions.js";
import * as board from "./board.js";
import { connect } from "./connection.js";
import * as entry from "./entry.js";
import * as hints from "./hints.js";
import * as lobby from "./lobby.js";
import * as news from "./news.js";
import { byId, notice, writeKey } from "./parts.js";
import * as players from "./players.js";
import * as rulings from "./rulings.js";
import * as stage from "./stage.js";
import { remember } from "./storage.js";
import { say } from "./strings.js";

const PANELS = [lobby, players, board, entry, stage, actions, hints, rulings, news];
const EVENTS_KEPT = 100;
const seat = { table: null, state: null, stateAt: 0, events: [], send: null, leaving: false };

export function redrawTable() {
  if (seat.state) for (const panel of PANELS) panel.draw(seat);
}

function onState(next) {
  const before = seat.state;
  const starting = next.games !== (before?.games ?? 0);
  if (starting) seat.events = [];
  const fresh = next.events.filter((event) => event.number > (seat.events.at(-1)?.number ?? 0));
  Object.assign(seat, { state: next, stateAt: performance.now(), events: [...seat.events, ...fresh].slice(-EVENTS_KEPT) });
  byId("down").hidden = true;
  byId("table").hidden = false;
  for (const panel of PANELS) panel.hear?.(seat, fresh, before);
  redrawTable();
  if (starting) byId("say").focus();
}

function onError(error) {
  const text = error.code === "illegal" ? error.detail : say(error.code === "start" ? "cannotStart" : error.code);
  if (!entry.refused(seat, error, text)) notice(text);
}

function onDown(reason) {
  entry.answered();
  if (reason === "unseated") {
    remember(`seat:${seat.table}`, null);
    return seat.leaving ? location.assign("/") : location.reload();
  }
  writeKey("down-reason", reason);
  byId("down").hidden = false;
}

export function enterTable(table, token) {
  remember(`seat:${table}`, token);
  byId("home").hidden = byId("join").hidden = true;
  const { send, retry } = connect(table, token, { state: onState, ack: entry.answered, error: onError, down: onDown });
  Object.assign(seat, { table, send });
  byId("retry").addEventListener("click", () => {
    writeKey("down-reason", "reconnecting");
    retry();
  });
  for (const panel of PANELS) panel.listen?.(seat);
}
