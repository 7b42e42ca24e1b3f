// Fingers, the mouse and the keyboard on the board. They move the view, or pick a place.

import { $, on } from "./common.js";
import * as view from "./board-view.js";

export const FARTHEST_TAP = 8;
const FINGER_RADIUS = 22;
const ZOOM_STEP = 1.35;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { in: () => view.zoom(ZOOM_STEP), out: () => view.zoom(1 / ZOOM_STEP), all: view.showAll, own: view.showOwn };
const ZOOM_KEYS = { "+": "in", "=": "in", ";": "in", "-": "out", 0: "own" };  // A Japanese keyboard has + over ;.

const isEditing = () => "editing" in $(".board-frame").dataset;

/** The ids of those who are at a point, with the one that was pointed at first. */
function tokensAt(point, first) {
  const reach = view.onSquares() ? 0.5 : first ? 0 : view.unit() / 2;
  const here = view.tokens().filter((token) => Math.hypot(...view.placeOf(token).map((at, axis) => at - point[axis])) < reach);
  return [...new Set([first, ...here].filter(Boolean).map((token) => token.dataset.token))];
}

/** Tells the page's own script, which knows what a pick is for. */
function pick(point, token, { byKeyboard = false, near = [] } = {}) {
  const detail = { point, ids: tokensAt(point, token), nearIds: near.map(({ dataset }) => dataset.token), byKeyboard };
  $(".viewport").dispatchEvent(new CustomEvent("gunbai:picked", { bubbles: true, detail }));
}

/** Where each finger that is on the board was last. */
const fingers = new Map();
let start = null;
let dragged = false;

function grip() {
  const [a, b = a] = fingers.values();
  const [clientX, clientY] = [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2];
  return { clientX, clientY, spread: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) };
}

on("pointerdown", ".viewport", (_, event) => {
  if (event.isPrimary) {
    fingers.clear();
    [start, dragged] = [event, false];
  }
  const carriesToken = isEditing() && event.target.closest(".piece");
  if (event.button === 0 && !carriesToken) fingers.set(event.pointerId, event);
});
on("pointermove", "html", (_, event) => {
  if (!start || !event.buttons || !view.board()) return;
  dragged ||= fingers.size > 1 || Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > FARTHEST_TAP;
  if (!dragged || !fingers.has(event.pointerId)) return;
  $(".viewport").setPointerCapture(event.pointerId);  // An update may replace what the finger came down on.
  const before = grip();
  fingers.set(event.pointerId, event);
  const after = grip();
  view.pan(after.clientX - before.clientX, after.clientY - before.clientY);
  if (before.spread && after.spread) view.zoom(after.spread / before.spread, after);
});
for (const type of ["pointerup", "pointercancel"]) on(type, "html", (_, event) => fingers.delete(event.pointerId));

on("click", ".viewport", (_, event) => {
  if (!dragged) pick(view.pointOn(event), event.target.closest(".piece")?.parentNode, { near: view.tokensNear(event, FINGER_RADIUS) });
});
on("click", "[data-marks]", (marker) => {
  const token = view.tokenOf(marker.dataset.marks);
  pick(view.placeOf(token), token);
});
on("click", "[data-zoom]", (button) => ZOOMS[button.dataset.zoom]());

document.addEventListener("wheel", (event) => {
  // On a page that scrolls, the wheel alone still scrolls it.
  if (!event.target.closest(".viewport, .out-of-view") || (isEditing() && !event.ctrlKey)) return;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
  view.zoom(ZOOM_STEP ** Math.max(-1, Math.min(1, -pixels / (event.ctrlKey ? 30 : 120))), event);
}, { passive: false });

/** The keyboard's cursor, and the token that it was put on. */
let point = null;
let token = null;

function moveCursor(to, onto = null) {
  if (!view.isOnBoard(to)) return;
  [point, token] = [to, onto?.dataset.token];
  view.setCursor(point);
  view.bringIntoView(point);
  const names = tokensAt(point, onto).map((id) => $("title", view.tokenOf(id)).textContent).join(", ");
  $(".board-frame output").value = `${names || $(".board-frame").dataset[view.terrainAt(point)]} (${point.join(", ")})`;
}

function startCursor() {
  const first = view.ownToken() ?? view.tokens()[0];
  moveCursor(first ? view.placeOf(first) : [1, 1], first);
}

function nextToken(step) {
  const all = view.tokens();
  const next = all.at((all.indexOf(view.tokenOf(token)) + step) % all.length);
  if (next) moveCursor(view.placeOf(next), next);
}

function actionOf({ key, shiftKey }) {
  if (key in ARROWS) return () => moveCursor(point.map((at, axis) => Math.round(10 * (at + ARROWS[key][axis] * view.unit())) / 10));
  if (key.toLowerCase() === "n") return () => nextToken(shiftKey ? -1 : 1);
  if (key.toLowerCase() === "e") return () => $("#questions [open] .pinned > :last-child button")?.focus();
  if (key === "Enter" || key === " ") return () => pickAtCursor();
  return ZOOMS[ZOOM_KEYS[key]];
}

function pickAtCursor() {
  const at = view.tokenOf(token);  // Which may have moved since.
  pick(at ? view.placeOf(at) : point, at, { byKeyboard: true });
}

on("focusin", ".viewport", (viewport, event) => {
  if (!viewport.matches(":focus-visible")) point = null;
  else if (point && event.relatedTarget?.closest("#board-menu")) view.setCursor(point);
  else startCursor();
});
on("focusout", ".viewport", (_, event) => event.relatedTarget?.closest("#board-menu") || view.setCursor(null));
on("keydown", ".viewport", (_, event) => {
  const act = !(event.ctrlKey || event.metaKey || event.altKey) && actionOf(event);
  if (!act) return;
  event.preventDefault();
  if (!point) startCursor();
  if (!(event.repeat && event.key === "Enter")) act();
});
