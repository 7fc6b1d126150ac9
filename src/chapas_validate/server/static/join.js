// Taking a seat by a table's link, or asking for one's own back.
import { byId, post, writeKey } from "./parts.js";
import { recall, remember } from "./storage.js";

const FAILURES = { 404: "error404", 422: "badName" };

export function showJoin(table, enterTable) {
  async function ask(route, waiting) {
    writeKey("join-status", waiting);
    byId("join-fields").disabled = true;
    const { ok, status, data } = await post(`/v1/tables/${table}/${route}`, { name: byId("join-name").value }, { patient: true });
    byId("join-fields").disabled = false;
    byId("ask-seat").hidden = !["seat_vacant", "seat_refused", "nobody_here"].includes(data?.code);
    if (!ok) return writeKey("join-status", data?.code ?? FAILURES[status] ?? "server");
    remember("name", data.name);
    enterTable(table, data.token);
  }

  byId("join").hidden = false;
  byId("join-name").value = recall("name") ?? "";
  byId("join-name").focus();
  byId("join-name").addEventListener("input", () => { byId("ask-seat").hidden = true; });
  byId("ask-seat").addEventListener("click", () => ask("seat-requests", "asking"));
  byId("join-form").addEventListener("submit", (event) => {
    event.preventDefault();
    ask("players", null);
  });
}
