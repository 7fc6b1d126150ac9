import { redrawHome, showHome } from "./home.js";
import { showJoin } from "./join.js";
import { byId } from "./parts.js";
import { recall } from "./storage.js";
import { language, say, setLanguage } from "./strings.js";
import { enterTable, redrawTable } from "./table.js";
import { followKeyboard } from "./viewport.js";

function translate() {
  document.documentElement.lang = byId("page-language").value = language;
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = say(node.dataset.text);
  for (const node of document.querySelectorAll("[data-label]")) node.setAttribute("aria-label", say(node.dataset.label));
  for (const node of document.querySelectorAll("[data-alt]")) node.alt = say(node.dataset.alt);
}

byId("page-language").addEventListener("change", (event) => {
  setLanguage(event.target.value);
  translate();
  byId("home").hidden ? redrawTable() : redrawHome();
});
addEventListener("popstate", () => location.reload());

translate();
followKeyboard();
const table = location.pathname.match(/^\/t\/([\w-]+)$/)?.[1];
const token = table && recall(`seat:${table}`);
token ? enterTable(table, token) : table ? showJoin(table, enterTable) : showHome(enterTable);
