// Showing new exchanges one after another, above the choices. Each is a copy of its entry in the log.

import { $, $$, on } from "./common.js";

const now = $("#now");
const left = $("#left-to-play");
const log = $("#log");
const PART_MS = 260;
const READING_MS = 1100;
/** With more than this many waiting, those that don't stand out are hurried. */
const FEW = 3;
/** Any before these are left to the log, so that playback stays close to the cards. */
const MOST_WAITING = 6;
const HIGHLIGHTS = ".critical, .fumble, .madness, .fall, .death";
const STANDS_OUT = `.is-gauge.own.failed, ${HIGHLIGHTS}`;
/** Parts that don't fit are cut in this order: remarks, rolls that came of the damage, and so on. */
const LEAST_FIRST = ["time", ".is-note, .is-effect-end", ".is-amount ~ .is-roll", ".change", ".is-effect", ".is-roll", ".is-amount"]
  .map((kind) => `:is(${kind}):not(${HIGHLIGHTS})`)
  .concat(".is-roll", ".is-amount", ".part");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let own = $("#exchange").dataset.own.split(" ");
let waiting = [];
let shown = null;
let timer = null;

export function markOwn(within) {
  for (const one of $$("[data-who]", within)) one.classList.toggle("own", own.includes(one.dataset.who));
}

/** An exchange, or else the last of an entry's lines, such as who has declared what. */
function copyOf(entry) {
  const exchange = $(".exchange", entry);
  if (exchange) return exchange.cloneNode(true);
  const list = document.createElement("span");
  for (const line of $$(".text", entry).slice(-3)) list.appendChild(document.createElement("p")).append(line.textContent);
  return list;
}

function draw(entry) {
  shown = entry;
  now.replaceChildren(...(entry ? [copyOf(entry)] : []));
  now.hidden = !entry;
  cutToFit();
}

function cutToFit() {
  const parts = $(".parts", now);
  if (!parts || $("[hidden]", parts)) return;
  for (const part of $$(".cut", parts)) part.classList.remove("cut");
  for (const part of LEAST_FIRST.flatMap((kind) => $$(kind, parts).reverse())) {
    if (parts.scrollHeight > parts.clientHeight + 2) part.classList.add("cut");
  }
}

function after(usual, next) {
  const isHurried = waiting.length > FEW && !stillness.matches && !$(STANDS_OUT, now);
  clearTimeout(timer);
  timer = setTimeout(next, usual * (isHurried ? Math.max(0.3, FEW / waiting.length) : 1));
}

/** With `seen`, that many of its parts were shown before it grew. */
function playNext(seen = 0) {
  waiting = waiting.filter((entry) => entry.isConnected);
  if (!waiting.length) return rest();
  draw(waiting.shift());
  now.firstChild.classList.toggle("arriving", !seen);
  for (const part of stillness.matches ? [] : $$(".part:not(.cut)", now).slice(seen)) part.hidden = true;
  showNextPart();
}

function showNextPart() {
  const part = $(".part[hidden]", now);
  part?.removeAttribute("hidden");
  cutToFit();
  part?.classList.add("arriving");
  const care = stillness.matches ? 2 : 1;
  if ($(".part[hidden]", now)) after(PART_MS * care, showNextPart);
  else after(READING_MS * ($(STANDS_OUT, now) ? 2 : care), playNext);
  countWaiting();
}

function countWaiting() {
  left.hidden = !waiting.length;
  left.textContent = left.dataset.label.replace("#", waiting.length);
}

/** The exchange that last changed stays, dated if it is of an earlier round. In a scene, so may talk or the GM's call. */
function rest() {
  clearTimeout(timer);
  [waiting, timer] = [[], null];
  countWaiting();
  const kinds = ["chapter", "exchange", ...($("[data-scene]") ? ["chat", "whisper", "command", "override"] : [])];
  const entries = [...log.children].reverse();
  const place = entries.findIndex(({ dataset }) => kinds.includes(dataset.kind) && !dataset.overlap);
  draw(entries[place]?.dataset.kind === "chapter" ? null : entries[place]);
  const isRound = ({ dataset }) => dataset.kind === "round";
  const round = shown && entries.slice(0, place).some(isRound) && entries.slice(place).find(isRound);
  if (round) $(".parts", now)?.appendChild(document.createElement("time")).append($(".text", round).textContent);
  cutToFit();
}

function openInLog() {
  $("#panes [data-show-pane=log]").click();
  $("details", shown)?.setAttribute("open", "");
  shown.scrollIntoView({ block: "nearest" });
}

/** What is still worth playing: nothing of an earlier chapter, and only the last blow of a fight that is over or of one that is asked about. */
function trimmed(entries, added) {
  const has = (kind) => added.some(({ dataset }) => dataset.kind === kind);
  const chapter = $$("[data-kind=chapter]", log).pop();
  const current = entries.filter((entry) => !has("chapter") || chapter.compareDocumentPosition(entry) & Node.DOCUMENT_POSITION_FOLLOWING);
  const isAskedAbout = current.length && $(".undecided", current.at(-1)) && $("#questions [data-question][open]");
  return current.slice(has("end") || isAskedAbout ? -1 : -MOST_WAITING);
}

/** Of the entries `added` to the log, the `fresh` have something new to show. Some have `grown` from earlier ones. */
export function playExchanges(fresh, added, grown, ownNow = own) {
  const isLive = added.length < log.childElementCount;
  own = ownNow;
  markOwn(log);
  const all = [...new Set([...waiting.map((entry) => grown.get(entry) ?? entry), ...fresh])];
  waiting = trimmed(all, added);
  shown = grown.get(shown) ?? shown;
  if (document.hidden) rest();
  else if (shown && waiting[0] === shown) playNext($$(".part:not([hidden], .cut)", now).length);
  else if (!timer || !shown.isConnected || waiting.length < all.length) playNext();
  else countWaiting();
  if (!timer && isLive && added.at(-1)?.dataset.kind === "routine") draw(added.at(-1));
}

/** Entries are drawn once, so those on the page take a new portrait from its card. */
const portraits = new Map();
function copyPortraits() {
  for (const name of $$("#cards h3 [data-panel]")) {
    const [id, portrait] = [name.dataset.panel.split("/")[1], $(".portrait", name.closest(".card"))];
    const isNew = portraits.get(id)?.isEqualNode(portrait) === false;
    for (const old of isNew ? $$(`.person[data-who="${id}"] .portrait`) : []) old.replaceWith(portrait.cloneNode(true));
    portraits.set(id, portrait);
  }
}

document.addEventListener("gunbai:changed", copyPortraits);
document.addEventListener("gunbai:answering", () => timer && rest());
new ResizeObserver(cutToFit).observe(now);
on("click", "#now", () => (waiting.length || $(".part[hidden]", now) ? rest() : openInLog()));
document.addEventListener("keydown", ({ key }) => key === "Escape" && timer && rest());
