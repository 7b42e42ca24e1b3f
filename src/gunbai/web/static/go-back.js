// For the GM: a button on each entry of the log. It is added here since all seats share the entries' HTML.

import { $, on, post } from "./common.js";
import { api } from "./live.js";

const log = $("#log");
const button = $("#go-back").content.firstElementChild;
const MOST_LETTERS = 100;

function addButtons() {
  for (const entry of log.children) if (!$(".back", entry)) entry.append(button.cloneNode(true));
}

// The line is named at the moment of the tap, before the panel is fetched.
log.addEventListener("click", ({ target }) => {
  if (!target.matches(".back")) return;
  const entries = [...log.children];
  const { overlap = 0 } = target.parentNode.dataset;
  const skip = entries.slice(entries.indexOf(target.parentNode)).reduce((sum, entry) => sum + Number(entry.dataset.lines), overlap - 1);
  const text = [...$(".text", target.parentNode).textContent].slice(0, MOST_LETTERS).join("");
  target.dataset.panel = `go-back?${new URLSearchParams({ skip, text })}`;
});

on("submit", ".go-back", async (form, event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  if (await post(`${api}/go-back`, JSON.parse(form.dataset.to))) form.closest("dialog").close();
  form.ariaBusy = null;
});
on("click", ".go-back [type=button]", (cancel) => cancel.closest("dialog").close());

new MutationObserver(addButtons).observe(log, { childList: true });
addButtons();
