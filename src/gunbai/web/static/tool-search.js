// Finding one of the GM's tools by what is typed.

import { $, $$, on } from "./common.js";
import { plain } from "./skill-filter.js";

const body = $("#panel-body");
const LOOSELY = 100;

/** How far a term is from a tool's label and words, of which the earlier are the closer. */
function distance(tool, term) {
  const label = plain($("summary b", tool)?.textContent ?? "");
  const words = [label, ...plain(tool.dataset.words).split(" ")];
  const place = words.findIndex((word) => word.startsWith(term));
  if (place >= 0) return place;
  if (words.some((word) => word.includes(term))) return label.includes(term) ? 2 : words.length;
  if (words.some((word) => word.length > 1 && term.includes(word))) return LOOSELY;
  const heading = tool.closest(".tool-group")?.firstElementChild;
  return [heading, $("summary", tool)].some((one) => one && plain(one.textContent).includes(term)) ? 2 * LOOSELY : Infinity;
}

/** The closest first. Loose matches count only if there are no others. */
function matching(tools, typed) {
  // A kana that is half typed shows as a letter or two.
  const terms = plain(typed).replace(/([ぁ-ん])[a-z]{1,2}$/, "$1").split(/[\sを]+/).filter(Boolean);
  const distances = new Map(tools.map((tool) => [tool, terms.reduce((sum, term) => sum + distance(tool, term), 0)]));
  const found = tools.filter((tool) => distances.get(tool) < Infinity).sort((a, b) => distances.get(a) - distances.get(b));
  const close = found.filter((tool) => distances.get(tool) < LOOSELY);
  return close.length ? close : found;
}

function narrow() {
  const typed = $(".find-tool input", body)?.value.trim();
  body.classList.toggle("searching", Boolean(typed));
  if (typed === undefined) return;
  const tools = $$("[data-words]", body);
  const found = typed ? matching(tools, typed) : tools;
  for (const tool of tools) {
    tool.hidden = !found.includes(tool);
    tool.classList.toggle("first-match", Boolean(typed) && tool === found[0]);
  }
  const note = $(".find-tool [role=status]", body);
  note.textContent = found.length ? "" : note.dataset.none;
}

on("input", ".find-tool", narrow);
on("submit", ".find-tool", (_, event) => {
  event.preventDefault();
  const tool = $(".first-match", body);
  if (!tool) return;
  $("details", tool)?.toggleAttribute("open", true);
  // Never the button, which a second Enter would press.
  $("input:not([type=hidden]), select", tool)?.focus();
  if (!tool.contains(document.activeElement)) $("summary", tool).focus();
});

body.addEventListener("gunbai:drawn", ({ detail: { opened } }) => {
  narrow();
  // On a phone the keyboard would cover the list.
  if (opened && matchMedia("(pointer: fine)").matches) $(".find-tool input", body)?.focus();
});
