// The menu for a token or a place on the fight's board: those of the open question's options that can be aimed there.

import * as view from "./board-view.js";
import { $, $$, on, post, request, showToast } from "./common.js";
import { api, base } from "./live.js";
import { answerFrom } from "./options.js";
import { openQuestion } from "./questions.js";

const menu = $("#board-menu");
const words = { ...$(".board-frame").dataset, ...menu.dataset };
const GAP = 8;
/** What the menu is open for, and under which question. */
let picked = null;
/** Whose token the GM has picked up. */
let carried = null;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function close() {
  if (!picked) return;
  const hadFocus = picked.byKeyboard && menu.contains(document.activeElement);
  picked = null;
  view.setCursor(null);
  if (hadFocus) $("#board").focus();
  menu.hidden = true;
}

function carry(id) {
  carried = id;
  $("#board").classList.toggle("carrying", Boolean(id));
  showToast(id ? words.putDown : "");
}

function entry(act, ...contents) {
  const onclick = () => {
    close();
    act();
  };
  return element("button", { type: "button", className: "option-summary", onclick }, ...contents);
}

function reveal(control) {
  for (let fold = control.closest("details"); fold; fold = fold.parentNode.closest("details")) fold.open = true;
  control.form.scrollIntoView({ block: "nearest" });
  control.focus();
}

/** Sends the form if that was all it lacked, and otherwise shows the rest of it. */
function fill(form, input, value) {
  for (const other of $$("input[data-origin]", form)) other.value = "";
  input.value = value;
  const lacking = $$(".blanks :is(select, input), .chips > button", form).find(({ name }) => name !== input.name);
  if (!lacking) return form.requestSubmit();
  reveal(lacking);
}

function distance(from, to) {
  const [dx, dy] = from.map((at, axis) => Math.abs(to[axis] - at));
  return view.onSquares() ? Math.max(dx, dy) : Math.hypot(dx, dy);
}

const offering = (form, value) => $$("button[name], option, input[type=hidden], [type=checkbox]", form).find((one) => one.value === value);

/** What aims the form's option at this token or point, if it can be. */
function aim(form, id, point) {
  const place = view.onSquares() ? `x${point[0]}.y${point[1]}` : point.join(" ");
  const offered = (id && offering(form, id)) || offering(form, place);
  if (offered?.matches("button")) return () => form.requestSubmit(offered);
  if (offered?.matches("[type=checkbox]")) return () => tick(form, offered);
  if (offered) return () => fill(form, offered.closest("[name]"), offered.value);
  const free = $("input[data-origin]", form);
  const reaches = free && distance(free.dataset.origin.split(" "), point) <= free.dataset.radius;
  return reaches && id !== openQuestion().dataset.keep ? () => fill(form, free, place) : null;
}

/** For an option with several targets, which waits for the others to be ticked. */
function tick(form, box) {
  for (const other of $$("[type=checkbox]", box.closest("fieldset"))) other.checked = other === box;
  reveal(box);
}

/** Against this target, which the figures among the choices may not be. */
async function addOdds(button, form, id) {
  const [answer, { name }] = [answerFrom(form), offering(form, id).closest("[name]")];
  answer.args[name] = Array.isArray(answer.args[name]) ? [id] : id;
  const response = await post(`${api}/preview`, answer, () => {});
  const { percent = null, damage, expected, caveat } = (await response?.json()) ?? {};
  const figures = Object.entries({ damage, expected, chance: percent !== null && `${percent}%`, caveat }).filter(([, text]) => text);
  $$(".name, .price", button).at(-1).after(...figures.map(([className, text]) => element("span", { className }, text)));
}

function optionEntries(id, point) {
  const forms = openQuestion() ? $$("form.option", openQuestion()) : [];
  return forms.flatMap((form) => {
    const act = aim(form, id, point);
    if (!act) return [];
    const target = id && offering(form, id);
    const hasOdds = target?.type === "hidden" && !form.closest("[data-without-odds]");
    const parts = $$(hasOdds ? ".option-summary > :not(.working)" : ".option-summary > :is(.name, .price, .does, .notes)", form);
    const button = entry(act, ...parts.map((part) => part.cloneNode(true)));
    if (target && !hasOdds) addOdds(button, form, id);
    return [button];
  });
}

/** The choices are the eight points of the compass, clockwise from north. */
function facingPad(id) {
  const select = openQuestion()?.dataset.keep === id && $("[data-facing]", openQuestion());
  if (!select) return [];
  const buttons = [...select].map(({ value, text }, place) => {
    const button = Object.assign(entry(() => fill(select.form, select, value), text), { className: "" });
    button.style.gridArea = value;
    button.style.setProperty("--bearing", `${45 * place}deg`);
    return button;
  });
  return [element("div", { className: "facing" }, element("span", {}, $(".name", select.form).textContent), ...buttons)];
}

function section(className, title, details, point, entries) {
  const actor = view.tokenOf(openQuestion()?.dataset.keep);
  const far = actor && Math.round(10 * distance(view.placeOf(actor), point)) / 10;
  const remarks = [details, far && words[view.onSquares() ? "squares" : "metres"].replace("#", far)].filter(Boolean);
  const header = element("header", {}, element("h2", {}, title), element("small", {}, remarks.join(" / ")));
  return element("section", { className }, header, ...entries);
}

const isFriend = (id) => view.tokenOf(id).classList[1] === view.tokenOf(openQuestion()?.dataset.keep)?.classList[1];

/** Why an attack that one would look for is missing. */
async function addBarred(section, target) {
  const query = new URLSearchParams({ question: openQuestion().dataset.question, target });
  const response = await request(`${base}/barred?${query}`, {}, () => {});
  if (response) $("header", section).insertAdjacentHTML("afterend", await response.text());
}

function tokenSection(token) {
  const [id, point] = [token.dataset.token, view.placeOf(token)];
  const entries = [...facingPad(id), ...optionEntries(id, point), entry(() => $(`[data-panel="card/${id}"]`).click(), words.details)];
  if (words.carry) entries.push(entry(() => carry(id), words.carry));
  const made = section(token.classList[1], $("title", token).textContent, token.dataset.health, point, entries);
  if (openQuestion() && !isFriend(id)) addBarred(made, id);
  return made;
}

/** Beside a token, a place is listed only if something can be done with it. */
function placeSections(point, isAlone) {
  const terrain = view.terrainAt(point);
  const isOpen = ["floor", "spot"].includes(terrain);
  const entries = isOpen ? optionEntries(null, point) : [];
  const instead = element("p", { className: "hint" }, isOpen ? words.nothing : words.noEntry);
  return entries.length || isAlone ? [section("place", words[terrain], "", point, entries.length ? entries : [instead])] : [];
}

function fillMenu() {
  const here = picked.ids.map(view.tokenOf);
  if (here.includes(undefined)) return close();
  const [entries, focused] = [$(".entries", menu), $$("button", menu).indexOf(document.activeElement)];
  entries.replaceChildren(...here.map(tokenSection), ...(picked.isVacant ? placeSections(picked.point, !here.length) : []));
  $("h2", menu).id = "board-menu-title";
  $$("button", menu)[focused]?.focus({ preventScroll: true });
  view.setCursor(here.length ? view.placeOf(here[0]) : picked.point);
}

/** Beside what was picked, and clear of the choices. On a phone the style sheet overrules this. */
function position() {
  const [{ x, y }, frame] = [view.onScreen(picked.point), $(".board-frame").getBoundingClientRect()];
  const aside = view.onScreen(picked.point.map((at) => at + view.unit() / 2)).x - x + GAP;
  const left = x + aside + menu.offsetWidth <= frame.right ? x + aside : x - aside - menu.offsetWidth;
  const fits = left >= 0 && left + menu.offsetWidth <= frame.right;
  const [across, down] = fits ? [left, y - aside] : [Math.min(x, frame.right - menu.offsetWidth), y + aside];
  menu.style.setProperty("--left", `${Math.max(GAP, across)}px`);
  menu.style.setProperty("--top", `${Math.max(GAP, Math.min(down, innerHeight - menu.offsetHeight - GAP))}px`);
}

/** A ghost stands for its owner. */
function ghostsAt(point) {
  const here = $$("[data-ghost]:has(.ghost)").filter((ghost) => distance(view.placeOf(ghost), point) < view.unit() / 2);
  return here.map((ghost) => ghost.dataset.ghost).filter((id) => id === openQuestion()?.dataset.keep);
}

/** In a shared square the foe comes first and the fallen last, unless it was one's own token that was picked. */
function inOrder(ids) {
  const asked = openQuestion()?.dataset.keep;
  const rank = (id) => isFriend(id) + 2 * view.tokenOf(id).matches(".down");
  return ids[0] === asked ? ids : [...ids].sort((one, other) => rank(one) - rank(other));
}

export function pick({ point, ids, nearIds, byKeyboard, toCarry }) {
  if (toCarry) return carry(toCarry);
  if (carried) {
    if (ids[0] !== carried) post(`${api}/override`, { option: "set", args: { who: carried, path: "position", value: point.join(" ") } });
    return carry(null);
  }
  if (!ids.length && !nearIds.length && !view.isOnBoard(point)) return close();
  const here = ids.length ? inOrder(ids) : ghostsAt(point);
  picked = { point, ids: [...new Set([...here, ...nearIds])], isVacant: !here.length, byKeyboard, question: openQuestion()?.dataset.question };
  menu.hidden = false;
  fillMenu();
  position();
  $(".entries", menu).scrollTop = 0;
  (byKeyboard ? $("button", menu) : menu).focus({ preventScroll: true });
}

on("click", "#board-menu .close", close);
for (const type of ["pointerdown", "focusin"]) {
  on(type, "body", (_, event) => event.target.closest("#board-menu, .board-frame") || close());
}
on("keydown", "html", (_, event) => {
  if (event.key !== "Escape") return;
  close();
  if (carried) carry(null);
});
on("keydown", "#board-menu", (_, event) => {
  const [buttons, step] = [$$("button", menu), { ArrowDown: 1, ArrowUp: -1 }[event.key]];
  if (step) buttons.at((buttons.indexOf(document.activeElement) + step) % buttons.length).focus();
  if (step || (event.repeat && event.key === "Enter")) event.preventDefault();
});

function update(changed) {
  if (picked && (!view.board() || openQuestion()?.dataset.question !== picked.question)) close();
  if (picked && changed) fillMenu();
}

document.addEventListener("gunbai:changed", ({ detail: { parts = {} } }) => update("board" in parts || "questions" in parts));
document.addEventListener("gunbai:question", () => update(true));
