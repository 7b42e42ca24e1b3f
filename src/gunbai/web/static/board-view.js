// Which part of the board is in view, and what is drawn to suit it: the rulers, the cursor, and markers for tokens out of view.

import { atTheEdge } from "./board-edge.js";
import { $, $$ } from "./common.js";

/** Pixels to a square. A token, which is a little smaller, is then 44 across. */
const FOR_A_FINGER = 48;
const LARGEST_BY_DEFAULT = 72;
const LARGEST = 140;
const EVERYTHING = "everything";
const small = matchMedia("(pointer: coarse), (max-width: 56rem)");
const storageKey = `board ${location.pathname}`;

/** The middle of the view, and pixels to a unit of the board. */
let view = null;
/** The same once someone has moved it, or EVERYTHING, which is fitted again as people move. The encounter page is loaded again after every change. */
let chosen = JSON.parse(sessionStorage.getItem(storageKey));
let followed = null;
let cursor = null;

export const board = () => $(".viewport .board");
export const tokens = () => $$(".viewport [data-token]");
export const tokenOf = (id) => tokens().find((token) => token.dataset.token === id);
export const onSquares = () => "squares" in board().dataset;
export const unit = () => Number(board().dataset.unit);
const boxOf = (name) => board().dataset[name].split(" ").map(Number);
const clamp = (value, low, high) => (low > high ? (low + high) / 2 : Math.max(low, Math.min(high, value)));

export function placeOf(token) {
  return token.getAttribute("transform").match(/\((.+?)\)/)[1].split(" ").map(Number);
}

function exactPoint({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board().getScreenCTM().inverse());
  return [x, y];
}

/** Where on the board a pointer is: a square, or a point to a tenth of a metre. */
export function pointOn(event) {
  const steps = onSquares() ? 1 : 10;
  return exactPoint(event).map((value) => Math.round(value * steps) / steps);
}

export const onScreen = (point) => new DOMPoint(...point).matrixTransform(board().getScreenCTM());

export function isOnBoard([x, y]) {
  const [left, top, width, height] = boxOf("whole");
  return x > left && x < left + width && y > top && y < top + height;
}

/** What is there when nobody is, as the key of its name in the frame's data. */
export function terrainAt([x, y]) {
  if (!isOnBoard([x, y])) return "outside";
  if (!onSquares()) return "spot";
  const point = Object.assign(board().createSVGPoint(), { x, y });
  return ["blocked", "pit"].find((kind) => $(`.${kind}`, board()).isPointInFill(point)) ?? "floor";
}

function fitting([left, top, width, height]) {
  const { clientWidth, clientHeight } = board().parentNode;
  return { x: left + width / 2, y: top + height / 2, scale: Math.min(clientWidth / width, clientHeight / height) };
}

/** Whoever was last asked to choose, or else one of the seat's own. */
export const ownToken = () => [followed, ...($(".board-frame").dataset.own?.split(" ") ?? [])].map(tokenOf).find(Boolean);

function usualView() {
  // Nobody can move a shared screen's view, so it has every square if they are large enough to read.
  const whole = fitting(boxOf("whole"));
  if ($(".screen") && onSquares() && whole.scale >= FOR_A_FINGER / 2) return whole;
  const everyone = fitting(boxOf("near"));
  const [least, most] = [FOR_A_FINGER / unit(), LARGEST_BY_DEFAULT / unit()];
  if (!small.matches || everyone.scale >= least) return { ...everyone, scale: Math.min(everyone.scale, most) };
  const token = ownToken() ?? tokens()[0];
  const [x, y] = token ? placeOf(token) : [everyone.x, everyone.y];
  return { x, y, scale: least };
}

function wantedView() {
  if (chosen === EVERYTHING) return fitting(boxOf(onSquares() ? "whole" : "near"));
  // On a plane the unit shrinks as people close in, and their tokens would shrink with it.
  return chosen ? { ...chosen, scale: (chosen.scale * chosen.unit) / unit() } : usualView();
}

function limited(scale) {
  return clamp(scale, Math.min(fitting(boxOf("whole")).scale, FOR_A_FINGER / unit()), LARGEST / unit());
}

function keptOnBoard({ x, y, scale: wanted }) {
  const [left, top, width, height] = boxOf("whole");
  const scale = limited(wanted);
  const [across, down] = [board().parentNode.clientWidth, board().parentNode.clientHeight].map((pixels) => pixels / scale / 2);
  return { x: clamp(x, left + across, left + width - across), y: clamp(y, top + down, top + height - down), scale, unit: unit(), across, down };
}

function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

function rulers() {
  const [, , width, height] = boxOf("whole");
  const pixel = 1 / view.scale;
  const [left, top] = [Math.max(0.5, view.x - view.across), Math.max(0.5, view.y - view.down)];
  const numbers = (count) => Array.from({ length: count }, (_, n) => n + 1).filter((n) => view.scale > 16 || n % 5 === 0);
  return shape("g", { class: "ruler", "font-size": 10 * pixel },
    ...numbers(width).map((x) => shape("text", { x, y: top + 10 * pixel }, x)),
    ...numbers(height).map((y) => shape("text", { x: left + 7 * pixel, y: y + 4 * pixel }, y)));
}

function cursorShape() {
  const [[x, y], side] = [cursor, unit()];
  return shape("rect", { class: "cursor", x: x - side / 2, y: y - side / 2, width: side, height: side, rx: onSquares() ? 0 : side });
}

/** Where a token is drawn, in pixels from the middle of the view. */
function fromMiddle(token) {
  const [[x, y], [right, down]] = [placeOf(token), placeOf($(".piece", token))];
  return { token, x: (x + right - view.x) * view.scale, y: (y + down - view.y) * view.scale };
}

/** Those within `reach` pixels of a pointer, nearest first. */
export function tokensNear(pointer, reach) {
  const middle = onScreen([view.x, view.y]);
  const away = ({ x, y }) => Math.hypot(middle.x + x - pointer.clientX, middle.y + y - pointer.clientY);
  return tokens().map(fromMiddle).filter((one) => away(one) <= reach).sort((a, b) => away(a) - away(b)).map(({ token }) => token);
}

function markers() {
  const [across, down] = [view.across * view.scale, view.down * view.scale];
  // Of the fallen, only friends are worth going to.
  const matters = (token) => !token.matches(token.classList[1] === ownToken()?.classList[1] ? ".gone" : ".down");
  return atTheEdge(tokens().filter(matters).map(fromMiddle), across, down).map(({ token, x, y, spot }) => {
    const pointer = shape("path", { class: "pointer", d: "M.46-.2.72 0 .46.2z", transform: `rotate(${(Math.atan2(y - spot.y, x - spot.x) * 180) / Math.PI})` });
    const attributes = { viewBox: "-.72 -.72 1.44 1.44", class: token.classList[1], "data-marks": token.dataset.token };
    const marker = shape("svg", attributes, pointer, ...$$(".likeness, .number", token).map((part) => part.cloneNode(true)));
    Object.assign(marker.style, { left: `${across + spot.x}px`, top: `${down + spot.y}px` });
    return marker;
  });
}

// It also reports a viewport that has gone, as when a draft replaces the encounter's form.
const resizes = new ResizeObserver(draw);
let observed = null;

export function draw() {
  const viewport = $(".viewport");
  if (viewport && viewport !== observed) resizes.observe((observed = viewport));
  if (!board()) return forget();
  if (!viewport.clientWidth || !viewport.clientHeight) return;
  view = keptOnBoard(wantedView());
  $(".board-frame .scale").textContent = board().dataset.scale ?? "";
  board().setAttribute("viewBox", [view.x - view.across, view.y - view.down, 2 * view.across, 2 * view.down].join(" "));
  for (const old of $$(".ruler, .cursor", viewport)) old.remove();
  if (onSquares()) $(".pit", viewport).after(rulers());
  if (cursor) board().append(cursorShape());
  if (!viewport.closest("[data-editing]")) $(".out-of-view").replaceChildren(...markers());
}

function forget() {
  chosen = followed = cursor = null;
  sessionStorage.removeItem(storageKey);
}

function choose(wanted) {
  chosen = wanted;
  draw();
}
addEventListener("pagehide", () => sessionStorage.setItem(storageKey, JSON.stringify(chosen)));

export const showOwn = () => choose(null);
export const showAll = () => choose(EVERYTHING);
export const pan = (right, down) => choose({ ...view, x: view.x - right / view.scale, y: view.y - down / view.scale });

/** The point under `pointer` stays where it is. */
export function zoom(factor, pointer) {
  const [x, y] = pointer ? exactPoint(pointer) : [view.x, view.y];
  const scale = limited(view.scale * factor);
  choose({ ...view, x: x + ((view.x - x) * view.scale) / scale, y: y + ((view.y - y) * view.scale) / scale, scale });
}

export function follow(id) {
  followed = id ?? followed;
  draw();
}

export function setCursor(point) {
  cursor = point;
  draw();
}

export function bringIntoView([x, y]) {
  const [across, down] = [view.across - unit() / 2, view.down - unit() / 2];
  if (Math.abs(x - view.x) <= across && Math.abs(y - view.y) <= down) return;
  choose({ ...view, x: clamp(view.x, x - across, x + across), y: clamp(view.y, y - down, y + down) });
}

draw();
