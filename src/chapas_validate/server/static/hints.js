// The hint button.
import { byId, initials, write } from "./parts.js";
import { say } from "./strings.js";

const BUTTONS = ["hint", "hint-icon"];

// The player's latest hint of this round whose Chapas are still on the table.
function heldHint({ state: { game, you }, events }) {
  const dealt = events.findLastIndex((event) => event.type === "round_started");
  const inPlay = ({ letters }) => game.table.some((chapa) => chapa.letters === letters);
  return events.slice(dealt + 1).findLast((event) => event.type === "hint_given" && event.player === you && event.text && event.chapas.every(inPlay));
}

const hasMore = (seat) => heldHint(seat)?.whole === false;

// What the player has begun to type says which Chapa they are stuck on, if it fits only one.
function chapaBegun({ game, language }) {
  const typed = initials(byId("say").value, language).slice(0, 3).join("");
  const fitting = game.table.filter(({ letters }) => typed && letters.startsWith(typed));
  return fitting.length === 1 ? fitting[0].letters : null;
}

export function listen(seat) {
  const ask = () => seat.send("hint", { round: seat.state.game.round, chapa: hasMore(seat) ? null : chapaBegun(seat.state) });
  for (const id of BUTTONS) byId(id).addEventListener("click", ask);
}

export function draw(seat) {
  const { game } = seat.state;
  for (const id of BUTTONS) Object.assign(byId(id), { hidden: !game?.hints, disabled: !game?.can_hint });
  if (!game?.hints) return;
  const label = say(hasMore(seat) ? "hintRest" : "hint");
  write("hint", label);
  byId("hint-icon").setAttribute("aria-label", label);
}
