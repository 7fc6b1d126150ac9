// Draws a table from the state that the server sends.
import { byId, draw, element, initials, light, marked, plate, write } from "./parts.js";
import { has, language, say } from "./strings.js";

const TONES = { chapas_taken: "good", card_won: "good", claim_refused: "bad", no_match: "", too_late: "" };

function drawPlayers({ seats, game, you }) {
  const scores = new Map(game?.scores);
  const kept = new Map(game?.kept);
  const names = [...new Set([...scores.keys(), ...seats.map((seat) => seat.name)])];
  names.sort((a, b) => (scores.get(b) ?? -1) - (scores.get(a) ?? -1));
  const rows = names.map((name) => {
    const seat = seats.find((each) => each.name === name);
    const notes = {
      you: name === you, gone: !seat, away: seat && !seat.connected, out: game?.out?.includes(name),
      sitsOut: game?.sitting_out === name, watching: game && !game.over && !scores.has(name),
    };
    return [name, Object.keys(notes).filter((note) => notes[note]), `${"★".repeat(kept.get(name) ?? 0)} ${scores.get(name) ?? ""}`.trim()];
  });
  draw(byId("players"), rows, () => rows.map(([name, notes, score]) =>
    element("li", { class: notes.includes("away") || notes.includes("gone") ? "away" : "" },
      element("bdi", {}, name), element("small", {}, notes.map((note) => say(note)).join(", ")), element("strong", {}, score))));
}

function drawChapas({ game, variant }) {
  write("progress", say(game.rounds ? "roundOf" : "round", game));
  byId("sign").className = "sign";
  draw(byId("sign"), game.consigna, () => [element("small", {}, say("consigna")), game.consigna ?? say("noConsigna")]);
  byId("cards").className = game.table.length + game.held.length > 1 ? "plates" : "plates single";
  draw(byId("cards"), [game.table, game.held], () => [
    ...game.table.map((chapa) => plate("li", chapa.letters, chapa.points)),
    ...game.held.map((chapa) => plate("li", chapa.letters, chapa.points, true)),
  ]);
  byId("say").placeholder = say(variant === "acarreo" ? "sayAcarreo" : "sayStatement");
}

function drawPictures({ game }) {
  write("progress", say("turn", { turn: game.turn, cards: game.cards_to_win }));
  byId("sign").className = "sign letter";
  draw(byId("sign"), game.letter, () => [element("small", {}, say("letter")), game.letter]);
  byId("cards").className = "pictures";
  draw(byId("cards"), game.pictures, () =>
    game.pictures.map(({ emoji, name }) => element("li", {}, element("span", { "aria-hidden": "true" }, emoji), name)));
  byId("say").placeholder = say("sayWord", game);
}

function situation({ game, you }) {
  if (game.challenger) return say("challenged", { player: game.challenger });
  if (!game.players.includes(you)) return say("youWatch");
  if (game.table?.length === 0 && !game.votes.length) return say("closing");
  return game.out?.includes(you) ? say("youAreOut") : game.sitting_out === you ? say("youSitOut") : "";
}

// A button that vanishes would drop the focus. After a tap it stays put, or the phone's keyboard would jump up.
export function refocus(event) {
  if (event.pointerType !== "touch") byId("say").focus();
}

function drawVotes({ game, you }, send) {
  const votes = game.votes.map((vote) => ({ ...vote, mine: vote.voters.includes(you) && !vote.ballots.includes(you) }));
  // Others' ballots do not redraw the buttons under a voter's finger.
  const key = votes.map((vote) => [vote.id, vote.mine || vote.ballots]);
  draw(byId("votes"), key, () => votes.map((vote) => {
    const ballot = (name, accept) => element("button", { type: "button", class: name, onclick: (event) => {
      send("vote", { vote: vote.id, accept });
      refocus(event);
    } }, say(name));
    return element("div", { class: "card vote", role: "group", "aria-label": say("voteOn", vote) },
      say("voteOn", vote), element("q", {}, vote.text),
      element("p", { class: "hint" }, [vote.appellant && say("appealedBy", { player: vote.appellant }), ...vote.reasons].filter(Boolean).join(" ")),
      vote.mine ? element("div", { class: "row" }, ballot("yes", true), ballot("no", false))
        : say("waiting", { cast: vote.ballots.length, voters: vote.voters.length }));
  }));
}

function logEntry(event, send) {
  const key = event.type === "passed" ? "passed_event" : event.type === "card_won" && !event.word ? "challenge_won" : event.type;
  if (!has(key)) return "";
  const faults = event.verdict?.faults ?? [];
  const letters = event.chapas?.map((chapa) => chapa.letters).join(" + ");
  const cards = [event.consigna, ...(event.chapas ?? []).map((chapa) => chapa.letters), ...(event.pictures ?? []).map((picture) => picture.name)];
  const line = element("span", {}, say(key, { ...event, letters, cards: cards.filter(Boolean).join(", "), text: "" }), event.text ? element("bdi", {}, marked(event.text, faults)) : "",
    faults.map((fault) => element("small", {}, fault.message)));
  const appeal = event.ruling && element("button", {
    type: "button", "data-ruling": event.ruling, "aria-label": say("appealOf", event), onclick: (click) => {
      send("appeal", { ruling: event.ruling });
      refocus(click);
    },
  }, say("appeal"));
  return element("li", { class: TONES[event.type] ?? "news" }, line, appeal);
}

export function addToLog(events, send) {
  byId("log").prepend(...events.map((event) => logEntry(event, send)).reverse());
  while (byId("log").children.length > 40) byId("log").lastElementChild.remove();
}

// In Acarreo the second three words light the second Chapa, once the first three spell one.
export function lightPlates(state) {
  const typed = initials(byId("say").value, state.language);
  const plates = [...byId("cards").querySelectorAll(".plate:not(.held)")];
  const first = state.variant === "acarreo" && plates.find((node) => typed.join("").startsWith(node.dataset.letters));
  for (const node of plates) {
    const own = node === first ? typed.slice(0, 3) : first ? typed.slice(3) : typed;
    light(node, node.dataset.letters.startsWith(own.join("")) ? own : [], false);
  }
}

export function drawClock({ game }, elapsed) {
  const left = game?.votes.length ? game.votes[0].seconds_left : game?.seconds_left;
  const seconds = left == null ? null : Math.max(0, Math.ceil(left - elapsed));
  write("clock", seconds === null ? "" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  byId("clock").className = seconds !== null && seconds <= 10 ? "urgent" : "";
}

export function drawTable(state, send) {
  const { game, kind, variant } = state;
  const rules = kind === "pictures" ? kind : variant;
  const ending = game?.over && byId("result").hidden;
  byId("table").classList.toggle("scored", Boolean(game));
  byId("start").hidden = Boolean(game);
  byId("restart").hidden = !state.can_start;
  byId("board").hidden = !game || game.over;
  byId("result").hidden = !game?.over;
  write("lobby-title", `${say(rules)} · ${state.language}`);
  write("lobby-rules", say(`${rules}Rules`));
  drawPlayers(state);
  for (const button of byId("log").querySelectorAll("button")) button.hidden = !game?.appealable?.includes(Number(button.dataset.ruling));
  if (game?.over) {
    const names = new Intl.ListFormat(language).format(game.winners);
    write("winners", say(["nobody", "winner"][game.winners.length] ?? "winners", { names }));
    if (ending) byId("winners").focus();
  } else if (game) {
    kind === "pictures" ? drawPictures(state) : drawChapas(state);
    write("situation", situation(state));
    drawVotes(state, send);
    lightPlates(state);
    byId("send").disabled = !game.can_say;
    byId("pass").disabled = !game.can_pass;
    write("pass", game.passed.length ? say("passed", { count: game.passed.length }) : say("pass"));
    byId("challenge").hidden = kind !== "pictures";
    byId("challenge").disabled = !game.can_challenge;
  }
}
