// The panel that everyone watches: the open vote, or else who last took what. Its size never changes.
import { answersOf, sentence } from "./news.js";
import { byId, element, redraw, steadyButton, write } from "./parts.js";
import { appealButton, isAppealable } from "./rulings.js";
import { say } from "./strings.js";

const ASIDES = ["chapas_discarded", "card_discarded", "consigna_kept", "player_out", "player_joined", "player_left", "passed"];
// A refusal by the referee matters to its speaker alone, unless it costs the picture card.
const isHeadline = (event, kind) => ["chapas_taken", "card_won"].includes(event.type)
  || (event.type === "could_have_said" && kind === "chapas")
  || (event.type === "claim_refused" && (kind === "pictures" || !(event.ruling || event.reason)));

const LONG_QUOTE = 26;
const quote = (words) => element("q", words.length > LONG_QUOTE ? { class: "long" } : {}, words);

function situation({ game, you }) {
  if (game.over) return "";
  if (!game.players.includes(you)) return say(game.joining.includes(you) ? "youJoin" : "youWatch");
  if (game.challenger) return say("challenged", { player: game.challenger });
  if (game.table?.length === 0) return say("closing");
  return game.out?.includes(you) ? say("youAreOut") : game.sitting_out === you ? say("youSitOut") : "";
}

function drawVote({ state, send }) {
  const { game, you } = state;
  const mine = game.votes.find((each) => each.voters.includes(you) && !each.ballots.includes(you));
  const vote = mine ?? game.votes[0];
  const more = game.votes.length > 1 ? say("moreVotes", { count: game.votes.length - 1 }) : "";
  const voters = vote.voters.filter((voter) => vote.ballots.includes(voter) || !game.away.includes(voter));
  const ballot = (name, accept) => steadyButton({ class: name }, say(name), () => send("vote", { vote: vote.id, accept }));
  byId("stage").className = "panel vote";
  redraw(byId("stage-text"), [vote.id, more], () => [element("span", {}, `${say("voteOn", vote)} ${more}`), quote(vote.text)]);
  write("stage-aside", [vote.appellant && say("appealedBy", { player: vote.appellant }), ...vote.reasons].filter(Boolean).join(" "));
  // Others' ballots do not redraw the buttons under a voter's finger.
  redraw(byId("stage-action"), ["vote", vote.id, mine ? null : [vote.ballots, voters]], () =>
    (mine ? [ballot("yes", true), ballot("no", false)] : say("waiting", { cast: vote.ballots.length, voters: voters.length })));
}

function drawLatest(seat) {
  const { state, events } = seat;
  const latest = events.findLast((event) => isHeadline(event, state.kind));
  // Answers come a moment after the discard, and must not hide what else it led to.
  const since = latest?.answers ? events.findLast((event) => event.type === "chapas_discarded" && event.number < latest.number) : latest;
  const aside = events.findLast((event) => ASIDES.includes(event.type) && event.number > (since?.number ?? 0));
  const missed = events.findLast((event) => event.answers && event.number > Math.max(latest?.number ?? 0, aside?.number ?? 0));
  const note = situation(state) || [aside && sentence(aside), missed && `${sentence(missed)} ${answersOf(missed)}`].filter(Boolean).join(" ");
  const ruling = isAppealable(state, latest?.ruling) && latest.player !== state.you ? { id: latest.ruling, text: latest.text } : null;
  const words = latest?.text ?? latest?.word;
  const said = () => (latest.answers ? element("span", { class: "answers" }, Object.values(latest.answers).map((text) => element("bdi", {}, `“${text}”`))) : words ? quote(words) : "");
  byId("stage").className = `panel ${!latest ? "idle" : latest.type === "claim_refused" ? "bad" : latest.answers ? "doubt" : "good"}`;
  redraw(byId("stage-text"), ["latest", latest?.number, !note], () =>
    (latest ? [element("span", {}, sentence(latest)), said()] : note ? "" : say("noNews")));
  write("stage-aside", note);
  redraw(byId("stage-action"), ruling, () => (ruling ? appealButton(seat, ruling) : []));
}

export function draw(seat) {
  if (seat.state.game) seat.state.game.votes.length ? drawVote(seat) : drawLatest(seat);
}
