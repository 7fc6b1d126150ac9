// Sitting at a table: taking a seat, and sending moves.
import { addToLog, drawClock, drawTable, lightPlates, refocus } from "./board.js";
import { connect } from "./connection.js";
import { byId, notice, post } from "./parts.js";
import { recall, remember, say } from "./strings.js";

let state;
let stateAt;
let send;
let events = [];
let leaving = false;
let sent = 0;
let unconfirmed;

// What was said comes back to the box if the server may not have taken it.
function restore() {
  if (unconfirmed && !byId("say").value) byId("say").value = unconfirmed.text;
  unconfirmed = null;
}

function onState(next) {
  const starting = next.games !== (state?.games ?? 0);
  if (starting) [events, byId("log").textContent] = [[], ""];
  const fresh = next.events.filter((event) => event.number > (events.at(-1)?.number ?? 0));
  events = [...events, ...fresh].slice(-40);
  [state, stateAt] = [next, performance.now()];
  if (byId("notice").textContent === say("reconnecting")) notice("");
  byId("table").hidden = false;
  addToLog(fresh, send);
  drawTable(state, send);
  drawClock(state, 0);
  if (starting) byId("say").focus();
}

export function redrawTable() {
  if (!state) return;
  byId("log").textContent = "";
  addToLog(events, send);
  drawTable(state, send);
}

async function copyLink() {
  byId("link").select();
  // The clipboard API needs HTTPS, which a server on a home network does not have.
  navigator.clipboard ? await navigator.clipboard.writeText(byId("link").value) : document.execCommand("copy");
  notice(say("copied"));
}

function listen() {
  for (const [id, move] of Object.entries({ start: "start", rematch: "start", restart: "start", pass: "pass", challenge: "challenge" })) {
    byId(id).addEventListener("click", (event) => {
      send(move, { round: state.game?.round ?? state.game?.turn });
      refocus(event);
    });
  }
  byId("leave").addEventListener("click", () => { leaving = confirm(say("confirmLeave")) && send("leave"); });
  byId("copy").addEventListener("click", copyLink);
  byId("say").addEventListener("input", () => lightPlates(state));
  byId("say-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const said = { id: ++sent, text: byId("say").value };
    if (said.text.trim() && send("say", said)) [unconfirmed, byId("say").value] = [said, ""];
    lightPlates(state);
    byId("say").focus();
  });
  setInterval(() => state && drawClock(state, (performance.now() - stateAt) / 1000), 200);
}

export function enterTable(table, token) {
  remember(`seat:${table}`, token);
  byId("home").hidden = byId("join").hidden = true;
  byId("link").value = `${location.origin}/t/${table}`;
  byId("qr").src = `/t/${table}/qr.svg`;
  byId("loopback").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  send = connect(table, token, {
    state: onState,
    ack: ({ id }) => { if (id === unconfirmed?.id) unconfirmed = null; },
    error: ({ id, code }) => {
      if (id === unconfirmed?.id) restore();
      notice(say(code === "start" ? (state.can_start ? "cannotStart" : "illegal") : code));
    },
    offline: () => {
      restore();
      notice(say("reconnecting"), 0);
    },
    replaced: () => notice(say("replaced"), 0),
    unseated: () => {
      remember(`seat:${table}`, null);
      leaving ? location.assign("/") : location.reload();
    },
  });
  listen();
}

export function showTable(table) {
  const token = recall(`seat:${table}`);
  if (token) return enterTable(table, token);
  byId("join").hidden = false;
  byId("join-name").value = recall("name") ?? "";
  byId("join-name").focus();
  byId("join-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = event.target.querySelector("button");
    button.disabled = true;
    const { ok, status, data } = await post(`/v1/tables/${table}/players`, { name: byId("join-name").value });
    button.disabled = false;
    if (!ok) return notice(say({ 404: "error404", 409: "error409", 422: "badName" }[status] ?? "server"));
    remember("name", data.name);
    enterTable(table, data.token);
  });
}
