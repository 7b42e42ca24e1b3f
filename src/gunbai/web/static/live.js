// Keeping the fight page current over a socket, without losing what someone is in the middle of.

import { $, $$, on, request } from "./common.js";
import { markOwn, playExchanges } from "./exchanges.js";
import { filterSkills } from "./skill-filter.js";

const page = $("#fight-page");
const log = $("#log");
const scroll = $("#scroll");
const older = $("#older");
const RELOAD = 4404;
const LONGEST_LOG = 400;
export const base = `/table/${page.dataset.key}`;
export const api = `/api/${page.dataset.key}`;

/** Names an element by the question, group and option that it is in. */
function keyOf(element) {
  const path = [element.tagName, element.name, element.type === "checkbox" || element.type === "submit" ? element.value : ""];
  for (let node = element; node !== page; node = node.parentNode) {
    path.push(node.dataset.keep, node.dataset.option, node.dataset.request, node.dataset.panel, node.className);
  }
  return path.join("|");
}

/** A whisper whose seat has gone must be refused, and not fall back to being said to everyone. */
function keepChoice(select, old) {
  const listed = [...select].some(({ value }) => value === old.value);
  if (!listed && select.name === "to") select.append(old.selectedOptions[0]);
  if (listed || select.name === "to") select.value = old.value;
}

function replace(part, html) {
  const inner = "details, input, select, button, summary";
  const before = new Map($$(inner, part).map((one) => [keyOf(one), one]));
  const questions = new Set($$("[data-question]", part).map((one) => one.dataset.question));
  const scrolled = $$(".skills", part).map((one) => one.scrollTop);
  const focused = document.activeElement;
  const hadFocus = part.contains(focused);
  part.innerHTML = html;
  for (const element of $$(inner, part)) {
    const old = before.get(keyOf(element));
    if (!old) continue;
    // A scene's menus are the same ones for as long as it lasts.
    const sameQuestion = part.id === "scene" || questions.has(element.closest("[data-question]")?.dataset.question);
    // A group that was open only because it came first is folded again.
    if (element.matches(".group")) element.open = "withoutOdds" in element.dataset ? unfolded.has(element.dataset.keep) : old.open;
    else if (sameQuestion && element.matches("details") && old.open) element.open = true;
    if (element.matches("select") && (sameQuestion || part.id === "speakers")) keepChoice(element, old);
    if (sameQuestion && element.matches("input:not([type=hidden])")) Object.assign(element, { value: old.value, checked: old.checked });
    if (old === focused && (sameQuestion || part.id !== "questions")) element.focus({ preventScroll: true });
  }
  $$(".filter", part).forEach(filterSkills);
  $$(".skills", part).forEach((list, place) => (list.scrollTop = scrolled[place] ?? 0));
  if (part.id !== "questions") return;
  if (!questions.has($("[data-question]", part)?.dataset.question)) part.scrollTop = 0;
  if (hadFocus && !part.contains(document.activeElement)) ($("#rolled, .suggestion", part) ?? part).focus({ preventScroll: true });
}

const linesInLog = () => [...log.children].reduce((sum, entry) => sum + Number(entry.dataset.lines), 0);

/** Only scrolling up stops the log following play. Its box changing size does not. */
let following = true;
let lastTop = 0;
const newest = $("#newest") ?? {};  // A shared screen has none.

function follow(should = following) {
  following = should;
  if (!following) return;
  newest.hidden = true;
  scroll.scrollTop = scroll.scrollHeight;
  lastTop = scroll.scrollTop;
}

scroll.addEventListener("scroll", () => {
  if (scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 30) following = newest.hidden = true;
  else if (scroll.scrollTop < lastTop) following = false;
  lastTop = scroll.scrollTop;
});
new ResizeObserver(() => follow()).observe(scroll);
on("click", "#newest", () => follow(true));
document.addEventListener("gunbai:answering", () => follow(true));

/** An exchange that has grown comes again, in place of the entries from it onwards. */
function extendLog({ replace, drop = 0, html, play = [], own }) {
  const kept = replace ? 0 : log.childElementCount - drop;
  const dropped = [...log.children].slice(kept);
  for (const entry of dropped) entry.remove();
  log.insertAdjacentHTML("beforeend", html);
  const added = [...log.children].slice(kept);
  const firstLine = (entry) => $(".text", entry).textContent;
  const grown = new Map(dropped.slice(0, drop).map((old) => [old, added.find((entry) => firstLine(entry) === firstLine(old))]));
  for (const [old, entry] of grown) if (entry && $("details[open]", old)) $("details", entry).open = true;
  following ||= replace;
  newest.hidden = following;
  while (following && log.childElementCount > LONGEST_LOG) log.firstElementChild.remove();
  older.hidden = linesInLog() < older.dataset.page;
  playExchanges(play.map((place) => added[place]), added, grown, own);
}

/** Replacing a box would break off a word that is still being converted to kanji, so its part waits. */
let composingIn = null;
let heldBack = {};
on("compositionstart", "input", (box) => (composingIn = box));
on("compositionend", "input", () => {
  composingIn = null;
  setTimeout(show, 0, {});
});

function show(changes) {
  const parts = Object.entries({ ...heldBack, ...changes.parts }).filter(([name]) => $(`#${name}`));  // A shared screen has only some.
  heldBack = {};
  for (const [name, html] of parts) {
    if ($(`#${name}`).contains(composingIn)) heldBack[name] = html;
    else replace($(`#${name}`), html);
  }
  if (changes.log) extendLog(changes.log);
  const { members, situation } = page.dataset;
  $(".situation").ariaLabel = $("[data-scene]") ? members : situation;
  document.dispatchEvent(new CustomEvent("gunbai:changed", { detail: changes }));
  // A player who is reading back must not miss their own fall.
  follow(following || Boolean(changes.parts?.["catch-up"] && $("#catch-up :is(.fall, .death, .madness)")));
}

let socket;
let retry;
let failures = 0;

/** A folded group comes without its odds. One that has been unfolded comes with them until it is folded again. */
const unfolded = new Set();
const askForOdds = () => socket.readyState === WebSocket.OPEN && socket.send([...unfolded].join(" "));
on("toggle", "#questions .group", ({ open, dataset }) => {
  if (open ? "withoutOdds" in dataset && unfolded.add(dataset.keep) : unfolded.delete(dataset.keep)) askForOdds();
});

/** After the first time, it has only the scripts for certain. */
function connect(has = page.dataset.has.split("_")[0]) {
  clearTimeout(retry);
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  const query = new URLSearchParams({ has });
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${base}/socket?${query}`);
  socket.onopen = () => {
    failures = 0;
    $("#connection").hidden = true;
    if (unfolded.size) askForOdds();
  };
  socket.onmessage = (event) => show(JSON.parse(event.data));
  socket.onclose = (event) => {
    if (event.code === RELOAD) return location.reload();
    $("#connection").hidden = failures < 1;
    retry = setTimeout(connect, Math.min(3000, 250 * 2 ** failures++));
  };
}

on("click", "#older", async () => {
  const response = await request(`${base}/older?skip=${linesInLog()}`);
  if (!response) return;
  const [count, height] = [linesInLog(), scroll.scrollHeight];
  log.insertAdjacentHTML("afterbegin", await response.text());
  markOwn(log);
  older.hidden = linesInLog() - count < older.dataset.page;
  scroll.scrollTop += scroll.scrollHeight - height;
});

// A phone that has slept may hold a socket that looks open and is dead.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", () => connect());
addEventListener("offline", () => {
  $("#connection").hidden = false;
  connect();  // A server on this PC is still there.
});
show({ log: { html: "" } });
connect(page.dataset.has);
