// Appeals: the button for one ruling, and the list of all that are open to appeal.
import { byId, element, steadyButton } from "./parts.js";
import { say } from "./strings.js";

export const isAppealable = ({ game }, id) => Boolean(game?.appealable?.some((ruling) => ruling.id === id));

export function appealButton({ state, send }, { id, text }) {
  const alone = state.game.players.every((name) => name === state.you || state.game.computers.some((each) => each.name === name));
  return steadyButton(alone ? {} : { "aria-label": say("appealOf", { text }) }, say(alone ? "overrule" : "appeal"), () => {
    send("appeal", { ruling: id });
    byId("rulings").close();
  });
}

// The list is drawn once, as it opens, so that new rulings cannot push a button from under a finger.
function open(seat) {
  byId("rulings-list").replaceChildren(...[...seat.state.game.appealable].reverse().map((ruling) =>
    element("li", { class: ruling.accepted ? "good" : "bad", "data-ruling": ruling.id },
      element("span", {}, say(ruling.accepted ? "rulingFor" : "rulingAgainst", ruling), " ", element("bdi", {}, ruling.text)), appealButton(seat, ruling))));
  byId("rulings").showModal();
}

export function listen(seat) {
  byId("open-rulings").addEventListener("click", () => open(seat));
}

export function draw({ state }) {
  byId("open-rulings").hidden = state.kind === "pictures";
  byId("open-rulings").disabled = !state.game?.appealable?.length;
  for (const row of byId("rulings-list").children) row.classList.toggle("closed", !isAppealable(state, Number(row.dataset.ruling)));
  if (byId("open-rulings").disabled) byId("rulings").close();
}
