// The rule builder. The server draws the form again after each change, and this puts that in place.

import { $, $$, on, request } from "./common.js";
import { pickWord } from "./word-picker.js";

const form = () => $("#builder");  // drafts.js may put another in its place.
const filledIn = () => String(new URLSearchParams(new FormData(form())));
const handleOf = (control) => control.name || control.dataset?.for || control.dataset?.into;
const controls = () => $$("#steps :is(input:not([type=hidden]), select, button)");
let waiting;
let refreshing = null;
let reshaped = false;
let composing = false;
let undo = null;

async function send(fields) {
  const body = new URLSearchParams(`${filledIn()}&${new URLSearchParams(fields)}`);
  return (await request(location.href, { method: "POST", body }))?.text();
}

function refresh() {
  refreshing ??= (async () => {
    let sent, html;
    do {
      sent = filledIn();
      html = await send({});
    } while (sent !== filledIn());
    if (html && !composing) show(new DOMParser().parseFromString(html, "text/html"));
    form().removeAttribute("aria-busy");
    refreshing = null;
  })();
}

/** Boxes are replaced only when the form's shape has changed, so that typing goes undisturbed. */
function show(drawn) {
  if (reshaped) replaceSteps($("#steps", drawn));
  reshaped = false;
  $("#reading").replaceChildren(...$("#reading", drawn).childNodes);
  markProblem();
}

function markProblem() {
  const { place, field } = $("#check").dataset;
  for (const part of $$("[data-part]")) part.classList.toggle("wrong", part.dataset.part === place);
  for (const one of controls()) one.ariaInvalid = field && (one.name || one.dataset.for) === field ? "true" : null;
}

/** The focus stays where it was, unless that was a button and there is now a new blank to fill in. */
function replaceSteps(steps) {
  const { activeElement: focused } = document;
  const [known, place, top] = [new Set($$("#steps [name]").map(handleOf)), controls().indexOf(focused), scrollY];
  for (const { id } of $$("#steps details[open]")) $(`#${CSS.escape(id)}`, steps)?.setAttribute("open", "");
  $("#steps").replaceWith(steps);
  scrollTo(scrollX, top);
  form().elements.name.dispatchEvent(new Event("change", { bubbles: true }));  // For drafts.js.
  if (place < 0) return;
  const isNewBlank = (one) => one.name && !known.has(one.name) && !one.value && !one.matches("details *, .joint, [name$=sign], [type=checkbox]");
  const blank = focused.matches("button") && controls().find(isNewBlank);
  const same = handleOf(focused) && controls().find((one) => one.tagName === focused.tagName && handleOf(one) === handleOf(focused));
  const next = blank || same || controls()[place] || controls().at(-1);
  next.focus({ preventScroll: !blank });
  if (focused.matches("input") && next === same) next.setSelectionRange(focused.selectionStart, focused.selectionEnd);
}

function changed(inShape) {
  reshaped ||= inShape;
  undo = null;
  $("#doubts")?.remove();
  $("[data-undo]").hidden = true;
  form().setAttribute("aria-busy", "true");
  clearTimeout(waiting);
  waiting = setTimeout(refresh, inShape ? 0 : 300);
}

function setField(name, value) {
  const field = form().elements[name] ?? $("#steps").appendChild(Object.assign(document.createElement("input"), { type: "hidden", name }));
  field.value = value;
}

async function showPanel(fields) {
  const html = await send(fields);
  if (!html) return false;
  $("#panel-body").innerHTML = html;
  if (!$("#panel").open) $("#panel").showModal();
  $("#panel").scrollTop = 0;
  return true;
}

/** The rows may have been numbered afresh by the time that a pending change has been drawn. */
async function settled(button) {
  const place = controls().indexOf(button);
  if (!reshaped) return button;
  refresh();
  await refreshing;
  return button.isConnected ? button : controls().find((one) => one.outerHTML === button.outerHTML) ?? controls()[place];
}

on("input", "#builder :is(input, textarea, [name=for], #steps select)", (control) => changed(control.matches("select")));
on("change", "#steps [data-in-lists] input", () => changed(true));
on("compositionstart", "#builder", () => (composing = true));
on("compositionend", "#builder", () => {
  composing = false;
  changed(false);
});

on("click", "#steps [data-words]", async (clicked) => {
  const button = await settled(clicked);
  const { words: sort, step, for: name, into, alsoSet } = button.dataset;
  if (!sort || !(await showPanel({ action: "words", sort, step }))) return;
  const word = await pickWord();
  if (word === null) return;
  if (into) {
    const box = form().elements[into];
    const followsATerm = /[^\s+\-*/×÷(（,、<>=＋－＊／の.]\s*$/.test(box.value.slice(0, box.selectionStart));
    box.setRangeText(followsATerm ? `+${word}` : word, box.selectionStart, box.selectionEnd, "end");
    box.focus();
    return box.dispatchEvent(new Event("input", { bubbles: true }));
  }
  setField(name, word);
  if (alsoSet) setField(alsoSet, "yes");
  button.focus({ preventScroll: true });
  changed(true);
});
on("click", "#steps [data-for][value]", (button) => {
  setField(button.dataset.for, button.value);
  changed(true);
});
on("click", "#steps [data-remove]", (button) => {
  const [steps, row] = [$("#steps"), button.closest("[data-row]")];
  const fields = $$("[name]", row);
  for (const field of fields) field.disabled = true;
  changed(true);
  undo = () => {
    for (const field of fields) field.disabled = false;
    $("#steps").replaceWith(steps);
    changed(true);
  };
  $("[data-undo]").hidden = false;
});
on("click", "[data-undo]", () => undo());
on("click", "[data-sample]", async (button) => {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  await showPanel({ action: "sample", seed: button.dataset.sample });
  button.removeAttribute("aria-busy");
});
on("submit", "#builder", (_, event) => {
  if (event.submitter?.value !== "look") return;
  event.preventDefault();  // Enter in a box.
  changed(false);
});
// A condition may have been made in another tab meanwhile.
document.addEventListener("visibilitychange", () => !document.hidden && $("#steps") && changed(true));
on("change", "#templates select", () => form().requestSubmit($("[value=template]")));

markProblem();
if ("unsaved" in form().dataset) $("#doubts, #builder .wrong")?.scrollIntoView({ block: "center" });
