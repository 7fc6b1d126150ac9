// The hint button.
import { byId, initials, write } from "./parts.js";
import { say } from "./strings.js";

// The player's latest hint of this round whose Chapas are still on the table.
function heldHint({ state: { game, you }, events }) {
  const dealt = events.findLastIndex((event) => event.type === "round_started");
  const inPlay = ({ letters }) => game.table.some((chapa) => chapa.letters === letters);
  return events.slice(dealt + 1).findLast((event) => event.type === "hint_given" && event.player === you && event.text && event.chapas.every(inPlay));
}

// What the player has begun to type says which Chapa they are stuck on, if it fits only one.
function chapaBegun({ game, language }) {
  const typed = initials(byId("say").value, language).slice(0, 3).join("");
  const fitting = game.table.filter(({ letters }) => typed && letters.startsWith(typed));
  return fitting.length === 1 ? fitting[0].letters : null;
}

export function listen(seat) {
  byId("hint").addEventListener("click", () => seat.send("hint", { round: seat.state.game.round, chapa: chapaBegun(seat.state) }));
}

export function draw(seat) {
  const { game } = seat.state;
  byId("hint").hidden = !game?.hints;
  if (!game?.hints) return;
  byId("hint").disabled = !game.can_hint;
  write("hint", say(heldHint(seat)?.whole === false ? "hintRest" : "hint"));
}
