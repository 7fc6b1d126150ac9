// The front page: trying the referee, and opening a table.
import { byId, element, initials, light, marked, notice, plate, post, redraw, tree } from "./parts.js";
import { recall, remember } from "./storage.js";
import { language, refereeAmong, say } from "./strings.js";

const VARIANTS = ["classic", "tanque_lleno", "acarreo", "picada", "tour", "sprint"];
let tags = [];
let asked = 0;
let pause;
let described;

function verdictParts(text, verdict) {
  const tone = verdict.needs_vote ? "doubt" : verdict.valid ? "good" : "bad";
  const ruling = verdict.needs_vote ? (verdict.valid ? "likelyValid" : "likelyInvalid") : verdict.valid ? "valid" : "invalid";
  const findings = verdict.faults.length ? verdict.faults : verdict.doubts;
  return [
    element("p", { class: `ruling ${tone}` }, say(ruling)),
    verdict.faults.length ? element("p", {}, marked(text, verdict.faults)) : "",
    ...findings.map((finding) => element("p", { class: "hint" }, finding.message)),
    verdict.links.length ? element("p", { class: "hint" }, say("linked", { words: verdict.links.map((link) => link.text).join(", ") })) : "",
    verdict.words.some((word) => word.relation) ? tree(verdict.words) : "",
  ];
}

async function judge() {
  const [text, chapa, tag, consigna] = ["text", "chapa", "language", "consigna"].map((name) => byId(`try-${name}`).value);
  const turn = ++asked;
  if (!text.trim()) return byId("try-verdict").replaceChildren();
  const { ok, status, data } = await post("/v1/validate", { text, chapa, language: tag, consigna: consigna.trim() || null });
  if (turn !== asked) return;
  byId("try-verdict").replaceChildren(...(ok ? verdictParts(text, data) : [say(status === 422 ? "badChapa" : "server")]));
}

function typed() {
  const tag = byId("try-language").value;
  const letters = initials([...byId("try-chapa").value.normalize("NFC")].join(" "), tag).join("") || "···";
  redraw(byId("try-plate"), letters, () => plate("div", { letters }));
  light(byId("try-plate"), initials(byId("try-text").value, tag), true);
  clearTimeout(pause);
  pause = setTimeout(judge, 350);
}

function options(select, pairs, chosen) {
  select.replaceChildren(...pairs.map(([value, label]) => element("option", { value }, label)));
  select.value = chosen;
}

function languageName(tag) {
  try { return tag.includes("-x-") ? tag : new Intl.DisplayNames([language], { type: "language", languageDisplay: "standard" }).of(tag); } catch { return tag; }
}

function describeGame() {
  const kind = byId("create-game").value === "pictures" ? "pictures" : byId("create-variant").value;
  const counted = kind === "pictures" || kind === "picada";
  byId("variant-field").hidden = kind === "pictures";
  byId("count-field").hidden = byId("create-count").disabled = !counted;
  byId("count-label").textContent = counted ? say(`${kind}Count`) : "";
  if (kind !== described) byId("create-count").value = kind === "pictures" ? 5 : 10;
  described = kind;
  byId("create-count").max = kind === "pictures" ? 7 : 50;
  byId("create-rules").textContent = say(`${kind}Rules`);
}

// With `against`, a level, the game starts at once, and what the form lacks is filled in.
async function create(button, enterTable, against) {
  const body = Object.fromEntries(["name", "game", "variant", "language"].map((name) => [name, byId(`create-${name}`).value]));
  const named = body.name.trim();
  if (against) Object.assign(body, { against, name: named || say("player") });
  const count = byId("create-count");
  button.disabled = true;
  const { ok, status, data } = await post("/v1/tables", { ...body, count: count.disabled || !count.validity.valid ? null : Number(count.value) });
  button.disabled = false;
  if (!ok) return notice(say({ 404: "noTables", 422: "badName", 429: "error429" }[status] ?? "server"));
  if (named) remember("name", data.name);
  history.pushState(null, "", `/t/${data.table}`);
  enterTable(data.table, data.token);
}

export function redrawHome() {
  for (const id of ["try-language", "create-language"]) {
    options(byId(id), tags.map((tag) => [tag, languageName(tag)]), refereeAmong(tags));
  }
  options(byId("create-variant"), VARIANTS.map((variant) => [variant, say(variant)]), byId("create-variant").value || "classic");
  byId("try-text").placeholder = say("example");
  describeGame();
  typed();
}

export async function showHome(enterTable) {
  tags = (await (await fetch("/v1/languages")).json()).languages.map((each) => each.tag);
  byId("create-name").value = recall("name") ?? "";
  byId("try-form").addEventListener("input", typed);
  byId("try-form").addEventListener("submit", (event) => event.preventDefault());
  byId("create-game").addEventListener("change", describeGame);
  byId("create-variant").addEventListener("change", describeGame);
  byId("create-form").addEventListener("submit", (event) => {
    event.preventDefault();
    create(event.target.querySelector("button"), enterTable);
  });
  byId("play-computer").addEventListener("click", (event) => create(event.target, enterTable, "easy"));
  redrawHome();
  byId("home").hidden = false;
}
