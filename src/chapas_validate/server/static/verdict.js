// The line under the box, which answers the player's own last move.
import { byId, element, initials, redraw } from "./parts.js";
import { appealButton, isAppealable } from "./rulings.js";
import { say } from "./strings.js";

// A verdict has a tone, and either the page's `key` with its `values`, or the server's `lead`. It may add `detail` and `ruling`.
let shown = null;

export function setVerdict(verdict) {
  shown = verdict;
}

export function verdictOn(event, { language }) {
  const values = { ...event, letters: event.chapas?.map((chapa) => chapa.letters).join(" + ") };
  switch (event.type) {
    case "chapas_taken": return { tone: "good", key: "youTook", values };
    case "card_won": return { tone: "good", key: "youWon" };
    case "vote_opened": return { tone: "doubt", key: "youInVote" };
    case "claim_waiting": return { tone: "doubt", key: "youWait" };
    case "too_late": return { tone: "bad", key: !event.winner ? "youMissed" : values.letters ? "youLate" : "youBeaten", values };
    case "hint_given": return { tone: "doubt", key: !event.text ? "noHint" : event.whole ? "hintWhole" : "hintBegun", values };
    case "claim_refused": {
      const detail = event.reason ?? event.verdict?.faults[0]?.message; // there is room for one, and the log has them all
      return { tone: "bad", key: detail ? "youRefused" : "youVotedDown", detail, ruling: event.ruling, text: event.text };
    }
    case "no_match":
      return event.near_miss ? { tone: "bad", lead: event.near_miss.message }
        : { tone: "", key: "youChat", values: { initials: initials(event.text, language).slice(0, 8).join(" ") || "–" } };
    default: return null;
  }
}

export function drawVerdict(seat, advice) {
  const parts = () => [element("strong", {}, shown.lead ?? say(shown.key, shown.values)), " ", shown.detail ?? ""];
  byId("verdict").className = `panel ${shown?.tone ?? "idle"}`;
  redraw(byId("verdict-text"), [shown, advice], () => (shown ? parts() : advice));
  const ruling = isAppealable(seat.state, shown?.ruling) ? { id: shown.ruling, text: shown.text } : null;
  redraw(byId("verdict-action"), ruling, () => (ruling ? appealButton(seat, ruling) : []));
}
