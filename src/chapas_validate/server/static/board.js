// The cards on the table, the clock, and the result.
import { byId, element, initials, light, plate, redraw, settle, write } from "./parts.js";
import { listed, say } from "./strings.js";

const URGENT_SECONDS = 10;
let dealt = { deal: null, chapas: [] };

// A Chapa keeps its place for the whole round, and shows who took it.
function placedChapas({ game, games }) {
  const known = [...game.table, ...game.held.map((chapa) => ({ ...chapa, held: true })), ...game.taken];
  const deal = `${games} ${game.round}`;
  if (dealt.deal !== deal) dealt = { deal, chapas: [...known].sort((a, b) => a.letters.localeCompare(b.letters)) };
  return dealt.chapas.map(({ letters, points }) => known.find((chapa) => chapa.letters === letters) ?? { letters, points, discarded: true });
}

function drawChapas(state) {
  const { game } = state;
  const chapas = placedChapas(state);
  write("progress", say(game.rounds ? "roundOf" : "round", game));
  byId("sign").className = "sign";
  redraw(byId("sign"), game.consigna, () => [element("small", {}, say("consigna")), game.consigna ?? say("noConsigna")]);
  byId("cards").className = chapas.length > 2 ? "plates" : "plates few";
  byId("cards").style.setProperty("--columns", chapas.length > 2 ? Math.ceil(chapas.length / 2) : chapas.length);
  redraw(byId("cards"), chapas, () => chapas.map((chapa) => plate("li", chapa)));
}

function drawPictures({ game }) {
  write("progress", say("turn", { turn: game.turn, cards: game.cards_to_win }));
  byId("sign").className = "sign letter";
  redraw(byId("sign"), game.letter, () => [element("small", {}, say("letter")), game.letter]);
  byId("cards").className = "pictures";
  redraw(byId("cards"), game.pictures, () =>
    game.pictures.map(({ emoji, name }) => element("li", {}, element("span", { "aria-hidden": "true" }, emoji), name)));
}

// In Acarreo the second three words light the second Chapa, once the first three spell one.
export function lightPlates(state) {
  const typed = initials(byId("say").value, state.language);
  const plates = [...byId("cards").querySelectorAll(".plate")];
  const first = state.variant === "acarreo" && plates.find((node) => typed.join("").startsWith(node.dataset.letters));
  for (const node of plates) {
    const own = node === first ? typed.slice(0, 3) : first ? typed.slice(3) : typed;
    light(node, node.dataset.letters.startsWith(own.join("")) ? own : [], false);
  }
}

function drawClock({ state, stateAt }) {
  const left = state?.game?.votes.length ? state.game.votes[0].seconds_left : state?.game?.seconds_left;
  const seconds = left == null ? null : Math.max(0, Math.ceil(left - (performance.now() - stateAt) / 1000));
  write("clock", seconds === null ? "" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  byId("clock").className = seconds !== null && seconds <= URGENT_SECONDS ? "urgent" : "";
}

export function listen(seat) {
  setInterval(() => drawClock(seat), 200);
}

export function draw(seat) {
  const { game, kind } = seat.state;
  const ending = game?.over && byId("result").hidden;
  byId("table").classList.toggle("scored", Boolean(game));
  document.body.classList.toggle("playing", Boolean(game) && !game.over);
  byId("board").hidden = !game;
  byId("result").hidden = !game?.over;
  if (game?.over) {
    write("winners", say(["nobody", "winner"][game.winners.length] ?? "winners", { names: listed(game.winners) }));
    if (ending) {
      byId("winners").focus();
      settle(byId("rematch"));
    }
  } else if (game) {
    kind === "pictures" ? drawPictures(seat.state) : drawChapas(seat.state);
    lightPlates(seat.state);
    drawClock(seat);
  }
}
