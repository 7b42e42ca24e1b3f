// Showing new exchanges one after another, above the choices. Each is a copy of its entry in the log.

import { $, $$, on } from "./common.js";

const now = $("#now");
const left = $("#left-to-play");
const log = $("#log");
const PART_MS = 260;
const READING_MS = 1100;
/** With more than this many waiting, those that don't stand out are hurried. */
const FEW = 3;
const STANDS_OUT = ".is-gauge.own.failed, .critical, .fumble, .madness, .fall, .death";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let own = $("#exchange").dataset.own.split(" ");
let waiting = [];
let shown = null;
let timer = null;

export function markOwn(within) {
  for (const one of $$("[data-who]", within)) one.classList.toggle("own", own.includes(one.dataset.who));
}

function draw(entry) {
  shown = entry;
  now.replaceChildren(...(entry ? [($(".exchange", entry) ?? $(".text", entry)).cloneNode(true)] : []));
  now.hidden = !entry;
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
  const parts = $(".parts", now);
  // Without motion it is shown whole, unless that would cut its beginning off.
  const isShownWhole = stillness.matches && !(parts.firstElementChild?.offsetTop < parts.offsetTop);
  for (const part of isShownWhole ? [] : $$(".part", now).slice(seen)) part.hidden = true;
  showNextPart();
}

function showNextPart() {
  const part = $(".part[hidden]", now);
  if (part) Object.assign(part, { hidden: false }).classList.add("arriving");
  const care = stillness.matches ? 2 : 1;
  if ($(".part[hidden]", now)) after(PART_MS * care, showNextPart);
  else after(READING_MS * ($(STANDS_OUT, now) ? 2 : care), playNext);
  countWaiting();
}

function countWaiting() {
  left.hidden = !waiting.length;
  left.textContent = left.dataset.label.replace("#", waiting.length);
}

/** The last thing of note stays. In a fight, talk doesn't push it away. */
function rest() {
  clearTimeout(timer);
  [waiting, timer] = [[], null];
  countWaiting();
  const passedOver = ["routine", "round", "end", ...($("[data-scene]") ? [] : ["chat", "whisper"])];
  draw([...log.children].reverse().find(({ dataset }) => !passedOver.includes(dataset.kind)) ?? log.lastElementChild);
}

function openInLog() {
  $("#panes [data-show-pane=log]").click();
  $("details", shown)?.setAttribute("open", "");
  shown.scrollIntoView({ block: "nearest" });
}

/** `fresh` are the entries of the log that have something new to show. One may have grown `from` an earlier one. */
export function playExchanges(fresh, { from, to }, ownNow = own) {
  own = ownNow;
  markOwn(log);
  waiting = [...new Set([...waiting.map((entry) => (entry === from ? to : entry)), ...fresh])];
  if (from && shown === from) shown = to;
  if (document.hidden) rest();
  else if (shown && waiting[0] === shown) playNext($$(".part:not([hidden])", now).length);
  else if (!timer || !shown.isConnected) playNext();
  else countWaiting();
}

on("click", "#now", () => (waiting.length || $(".part[hidden]", now) ? rest() : openInLog()));
document.addEventListener("keydown", ({ key }) => key === "Escape" && timer && rest());
