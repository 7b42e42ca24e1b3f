// On a phone the board, the cards and the log take turns in one place.

import { $, $$, on } from "./common.js";

const page = $("#fight-page");
const tabs = $$("#panes button");
const unread = $("#panes i");
let usual = page.dataset.pane;

function show(name) {
  page.dataset.pane = name;
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.showPane === name);
  if (name === "log") unread.hidden = true;
}

on("click", "[data-show-pane]", (button) => show(button.dataset.showPane));

document.addEventListener("gunbai:changed", ({ detail: { log } }) => {
  for (const name of ["scene", "board"]) $(`#panes [data-show-pane=${name}]`).hidden = !$(`#${name} > *`);
  const first = tabs.find((tab) => !tab.hidden).dataset.showPane;
  // A fight has begun or ended. Someone who is chatting is left to it.
  if (first !== usual && page.dataset.pane !== "log") show(first);
  usual = first;
  if (page.dataset.pane !== "log" && !log?.replace && /data-kind="(chat|whisper)"/.test(log?.html)) unread.hidden = false;
});

show(usual);
