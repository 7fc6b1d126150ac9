// Pieces of the page. Players' text only ever becomes text nodes.
import { say } from "./strings.js";

export const byId = (id) => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter((child) => child || child === 0));
  return node;
}

export const element = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// Redraws only on a change, so that focus stays put and a screen reader does not repeat itself.
const drawn = new WeakMap();
export function redraw(parent, key, children) {
  const signature = JSON.stringify([document.documentElement.lang, key]);
  if (drawn.get(parent) !== signature) parent.replaceChildren(...[children()].flat());
  drawn.set(parent, signature);
}

export const write = (id, text) => redraw(byId(id), text, () => text);

// One of the page's own strings, which then follows the page's language.
export function writeKey(id, key) {
  key ? (byId(id).dataset.text = key) : delete byId(id).dataset.text;
  byId(id).textContent = key ? say(key) : "";
}

// A button that appears where a finger was already on its way to something else ignores that tap.
const STEADY_MILLISECONDS = 400;
export function settle(button) {
  button.setAttribute("aria-disabled", "true");
  setTimeout(() => button.removeAttribute("aria-disabled"), STEADY_MILLISECONDS);
}

export const onSteadyClick = (button, onclick) => button.addEventListener("click", () => button.hasAttribute("aria-disabled") || onclick());

export function steadyButton(attributes, label, onclick) {
  const button = element("button", { type: "button", ...attributes }, label);
  onSteadyClick(button, onclick);
  settle(button);
  return button;
}

let noticeTimer;
export function notice(text, seconds = 4) {
  clearTimeout(noticeTimer);
  byId("notice").textContent = text;
  if (text && seconds) noticeTimer = setTimeout(() => notice(""), seconds * 1000);
}

export async function post(path, body, { patient = false } = {}) {
  const slow = setTimeout(() => patient || notice(say("preparing"), 0), 1500);
  try {
    const response = await fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
    return { status: response.status, ok: response.ok, data: await response.json() };
  } catch {
    return { status: 0, ok: false };
  } finally {
    clearTimeout(slow);
    if (byId("notice").textContent === say("preparing")) notice("");
  }
}

// Only for lighting letters between keystrokes: the server's matcher decides.
export function initials(text, language) {
  const words = text.normalize("NFKC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:['’-]|·(?=[lL]))[\p{L}\p{N}][\p{L}\p{N}\p{M}]*)*/gu) ?? [];
  return words.map(([first]) => (/ñ/i.test(first) && language.startsWith("es") ? "Ñ" : [...first.normalize("NFD").toUpperCase()][0]));
}

// A Chapa that is out of play is `spent`, and its band says what became of it.
export function plate(tag, { letters, points, held, owner, discarded }) {
  const spelt = [...letters].join(" ");
  const fate = owner ? `✓ ${owner}` : held ? say("held") : discarded ? say("discarded") : "";
  const label = [points ? say("plate", { letters: spelt, points }) : `Chapa ${spelt}`, fate].filter(Boolean).join(", ");
  const face = element("div", { class: letters.length > 4 ? "face long" : "face" },
    [...letters].map((letter) => element("b", {}, letter)), points && element("small", {}, String(points).padStart(3, "0")));
  const band = element("div", { class: fate ? "band fate" : "band" }, element("bdi", {}, fate || "ARGENTINA"));
  const kind = owner ? "spent won" : discarded ? "spent" : held ? "plate held" : "plate";
  return element(tag, { class: kind, "data-letters": letters }, element("div", { role: "img", "aria-label": label }, band, face));
}

export function light(plateNode, typed, showWrong) {
  plateNode.querySelectorAll("b").forEach((letter, index) => {
    letter.className = typed[index] === letter.textContent ? "lit" : typed[index] && showWrong ? "wrong" : "";
  });
}

// Spans count code points, and JavaScript's strings count UTF-16 units, so the text is spread first.
export function marked(text, faults) {
  const points = [...text];
  const parts = [];
  let at = 0;
  for (const { start, end } of faults) {
    if (end <= at) continue;
    parts.push(points.slice(at, start).join(""), element("mark", {}, points.slice(Math.max(at, start), end).join("")));
    at = end;
  }
  return [...parts, points.slice(at).join("")];
}

export function tree(words) {
  let width = 0;
  const centres = words.map((word) => {
    const own = Math.max(76, word.text.length * 10 + 14);
    width += own;
    return width - own / 2;
  });
  const arcs = words.map((word, index) => ({ ...word, index })).filter((word) => word.head !== null);
  const base = 34 + 24 * Math.min(5, Math.max(0, ...arcs.map((arc) => Math.abs(arc.head - arc.index))));
  const described = arcs.map((arc) => say("arc", { word: arc.text, head: words[arc.head].text })).join("; ") || say("loose");
  const shapes = arcs.flatMap(({ index, head, relation }) => {
    const [from, to] = [centres[head] + (index > head ? 7 : -7), centres[index]];
    const rise = 12 + 24 * Math.min(5, Math.abs(head - index));
    const [foot, top] = [base - 18, base - 18 - rise];
    return [
      svg("path", { d: `M${from} ${foot} C${from} ${top} ${to} ${top} ${to} ${foot} m-4 -6 l4 6 l4 -6` }),
      svg("text", { class: "relation", x: (from + to) / 2, y: foot - rise * 0.75 + 3 }, relation),
    ];
  });
  const labels = words.map((word, index) => svg("text", { x: centres[index], y: base }, word.text));
  return element("div", { class: "tree" }, svg("svg", { width, height: base + 8, role: "img", "aria-label": say("tree", { arcs: described }) }, shapes, labels));
}
