// Before and between games: inviting, adding computers, starting, and letting a player have their seat back.
import { byId, element, notice, onSteadyClick, redraw, steadyButton, write } from "./parts.js";
import { listed, say } from "./strings.js";

async function copyLink() {
  byId("link").select();
  // The clipboard API needs HTTPS, which a server on a home network does not have.
  navigator.clipboard ? await navigator.clipboard.writeText(byId("link").value) : document.execCommand("copy");
  notice(say("copied"));
}

export function listen(seat) {
  byId("link").value = `${location.origin}/t/${seat.table}`;
  byId("qr").src = `/t/${seat.table}/qr.svg`;
  byId("loopback").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  byId("copy").addEventListener("click", copyLink);
  for (const id of ["start", "rematch", "restart"]) onSteadyClick(byId(id), () => seat.send("start"));
  byId("add-computer").addEventListener("click", () => seat.send("add_computer", { level: byId("level").value }));
  byId("allow-hints").addEventListener("change", (event) => seat.send("allow_hints", { allow: event.target.checked }));
  byId("leave").addEventListener("click", () => { seat.leaving = confirm(say("confirmLeave")) && seat.send("leave"); });
}

function drawSeatRequest({ state, send }) {
  const [request] = state.seat_requests;
  const answer = (key, tone, accept) => steadyButton({ class: tone }, say(key), () => send("consent", { request: request.id, accept }));
  byId("seat-request").hidden = !request;
  redraw(byId("seat-request"), request, () => (request ? [element("span", {}, say("seatRequest", request)), answer("agree", "yes", true), answer("disagree", "no", false)] : []));
}

function drawArrangements({ state, send }) {
  const alone = state.seats.length === 1;
  const chip = ({ name, level }) => element("li", {},
    steadyButton({ "aria-label": say("removeComputer", { name }) }, `🤖 ${name} · ${say(level)} ✕`, () => send("remove_computer", { name })));
  byId("arrange").hidden = !state.can_start;
  byId("add-computer").disabled = !state.can_add_computer;
  redraw(byId("computers"), state.computers, () => state.computers.map(chip));
  byId("hints-field").hidden = state.kind === "pictures";
  Object.assign(byId("allow-hints"), { checked: state.hints || alone, disabled: alone });
  write("hints-label", say(alone ? "hintsAlone" : "allowHints"));
}

export function draw(seat) {
  const { game, kind, variant, seats, language, can_start: canStart } = seat.state;
  const rules = kind === "pictures" ? kind : variant;
  const absent = canStart ? seats.filter((each) => !each.present).map((each) => each.name) : [];
  byId("start").hidden = Boolean(game);
  byId("restart").hidden = !canStart || Boolean(game?.over);
  write("lobby-title", `${say(rules)} · ${language}`);
  write("seated", say("seated", { names: listed([...seats, ...seat.state.computers].map((each) => each.name)) }));
  write("lobby-rules", say(`${rules}Rules`));
  for (const [id, shown] of [["left-out", !game], ["left-out-again", game]]) {
    write(id, shown && absent.length ? say("leftOut", { names: listed(absent) }) : "");
  }
  drawArrangements(seat);
  drawSeatRequest(seat);
}
