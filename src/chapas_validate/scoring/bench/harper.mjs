// Harper's opinion of each text, with its time and the peak memory. Capitals and punctuation are no fault in the game.
import { readFileSync } from "node:fs";
import { Dialect, LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";

const FORGIVEN = new Set(["Capitalization", "Punctuation", "Formatting", "Readability", "Style", "Enhancement"]);
const { texts, british } = JSON.parse(readFileSync(0, "utf8"));
const linter = new LocalLinter({ binary, dialect: british ? Dialect.British : Dialect.American });
await linter.lint("A first call loads its dictionary.");

const onlyRecases = (lint) =>
  lint.suggestions().some((s) => s.get_replacement_text().toLowerCase() === lint.get_problem_text().toLowerCase());
const passed = [];
const seconds = [];
for (const text of texts) {
  const start = performance.now();
  const lints = await linter.lint(text, { language: "plaintext" });
  seconds.push((performance.now() - start) / 1000);
  passed.push(lints.every((lint) => FORGIVEN.has(lint.lint_kind()) || onlyRecases(lint)));
}
console.log(JSON.stringify({ passed, seconds, megabytes: process.resourceUsage().maxRSS / 1024 }));
