import { redrawHome, showHome } from "./home.js";
import { byId } from "./parts.js";
import { language, say, switchLanguage } from "./strings.js";
import { enterTable, redrawTable, showTable } from "./table.js";

function translate() {
  document.documentElement.lang = language;
  byId("switch-language").lang = language === "es" ? "en" : "es";
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = say(node.dataset.text);
  for (const node of document.querySelectorAll("[data-label]")) node.setAttribute("aria-label", say(node.dataset.label));
  for (const node of document.querySelectorAll("[data-alt]")) node.alt = say(node.dataset.alt);
}

byId("switch-language").addEventListener("click", () => {
  switchLanguage();
  translate();
  byId("home").hidden ? redrawTable() : redrawHome();
});
addEventListener("popstate", () => location.reload());

translate();
const table = location.pathname.match(/^\/t\/([\w-]+)$/)?.[1];
table ? showTable(table) : showHome(enterTable);
