// The rule builder. The server draws the form again after each change, and this puts that in place.

import { $, $$, on, request } from "./common.js";

const form = () => $("#builder");  // drafts.js may put another in its place.
const filledIn = () => String(new URLSearchParams(new FormData(form())));
let waiting;
let busy = false;
let reshaped = false;

async function refresh() {
  if (busy) return;
  const sent = filledIn();
  busy = true;
  const response = await request(location.href, { method: "POST", body: new URLSearchParams(sent) });
  const drawn = response && new DOMParser().parseFromString(await response.text(), "text/html");
  busy = false;
  if (sent !== filledIn()) return refresh();
  if (drawn) show(drawn);
  form().removeAttribute("aria-busy");
}

/** Boxes are replaced only when a drop-down changed, so that typing and conversion go undisturbed. */
function show(drawn) {
  if (reshaped) {
    const focused = document.activeElement.name;
    for (const { id } of $$("#clauses details[open]")) drawn.getElementById(id)?.setAttribute("open", "");
    $("#clauses").replaceWith($("#clauses", drawn));
    [...form().elements].find(({ name }) => name && name === focused)?.focus({ preventScroll: true });
    reshaped = false;
  }
  $("#reading").replaceChildren(...$("#reading", drawn).childNodes);
  const { place } = $("#check").dataset;
  for (const part of $$("[data-part]")) part.classList.toggle("wrong", part.dataset.part === place);
}

on("input", "#builder :is(input, textarea, #clauses select)", (control) => {
  const picked = control.matches("select");
  reshaped ||= picked;
  form().setAttribute("aria-busy", "true");
  clearTimeout(waiting);
  waiting = setTimeout(refresh, picked ? 0 : 300);
});
on("click", "[data-remove]", (button) => {
  const chooser = form().elements[button.dataset.remove];
  chooser.value = "";
  chooser.dispatchEvent(new Event("input", { bubbles: true }));
});
on("change", "#templates select", (chooser) => form().requestSubmit($("[value=template]")));
