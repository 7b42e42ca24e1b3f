// Showing new exchanges one after another, above the choices. Each is a copy of its entry in the log.

import { $, $$, on } from "./common.js";

const now = $("#now");
const left = $("#left-to-play");
const log = $("#log");
const PART_MS = 220;
const READING_MS = 900;
/** However many wait, they take about this long in all, unless they are the viewer's own or stand out. */
const WHOLE_MS = 7000;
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

/** With `seen`, that many of its parts were shown before it grew. */
function playNext(seen = 0) {
  clearTimeout(timer);
  waiting = waiting.filter((entry) => entry.isConnected);
  const entry = waiting.shift();
  left.hidden = !waiting.length;
  left.textContent = left.dataset.label.replace("#", waiting.length);
  if (!entry) return rest();
  draw(entry);
  const parts = $$(".part", now).slice(seen);
  const matters = $(".part.own.lost, .critical, .fumble, .madness, .fall, .death", now);
  const usual = READING_MS + PART_MS * parts.length;
  const time = matters || stillness.matches ? usual + READING_MS : Math.min(usual, Math.max(READING_MS / 2, WHOLE_MS / (waiting.length + 1)));
  const pace = Math.min(PART_MS, time / 2 / parts.length);
  now.firstChild.classList.toggle("arriving", !seen);
  parts.forEach((part, place) => {
    part.classList.add("arriving");
    part.style.setProperty("--delay", `${place * pace}ms`);
  });
  timer = setTimeout(playNext, time);
}

/** The last thing of note stays. In a fight, talk doesn't push it away. */
function rest() {
  clearTimeout(timer);
  [waiting, timer, left.hidden] = [[], null, true];
  const passedOver = ["routine", "round", "end", ...($("[data-scene]") ? [] : ["chat", "whisper"])];
  const last = [...log.children].reverse().find(({ dataset }) => !passedOver.includes(dataset.kind));
  if (last !== shown || $(".arriving", now)) draw(last);
}

function openInLog() {
  $("#panes [data-show-pane=log]").click();
  const details = $("details", shown);
  if (details) details.open = true;
  shown.scrollIntoView({ block: "nearest" });
}

/** `fresh` are the entries of the log that have something new to show. One may have been drawn again, `from` another. */
export function playExchanges(fresh, { from, to }, ownNow = own) {
  own = ownNow;
  markOwn(log);
  waiting = [...new Set([...waiting.map((entry) => (entry === from ? to : entry)), ...fresh])];
  if (shown === from) shown = to;
  if (document.hidden) rest();
  else if (shown && waiting[0] === shown) playNext($$(".part", now).length);
  else if (!timer || !shown.isConnected) playNext();
}

on("click", "#now", () => (waiting.length ? rest() : openInLog()));
document.addEventListener("keydown", ({ key }) => key === "Escape" && timer && rest());
