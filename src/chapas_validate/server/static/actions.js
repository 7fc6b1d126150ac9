// Passing and challenging.
import { byId, write } from "./parts.js";
import { say } from "./strings.js";

export function listen(seat) {
  for (const move of ["pass", "challenge"]) {
    byId(move).addEventListener("click", () => seat.send(move, { round: seat.state.game.round ?? seat.state.game.turn }));
  }
  // A tap that took the focus from the box would close the keyboard, and the whole board would move under the finger.
  byId("board").addEventListener("mousedown", (event) => { if (event.target.closest("button")) event.preventDefault(); });
  // A key's click has no count of presses. The button may now vanish, and would drop the focus.
  byId("board").addEventListener("click", (event) => {
    if (event.detail === 0 && event.target.closest(".panel button")) byId("say").focus();
  });
}

export function draw({ state: { game, kind } }) {
  if (!game) return;
  byId("pass").disabled = !game.can_pass;
  write("pass", game.passed.length ? say("passCount", { count: game.passed.length }) : say("pass"));
  byId("challenge").hidden = kind !== "pictures";
  byId("challenge").disabled = !game.can_challenge;
}
