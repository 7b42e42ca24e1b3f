// A press answers only what has been on the page for long enough to be read.

import { $, $$, on } from "./common.js";

/** Tests set it to 0. */
const WAIT_MS = globalThis.gunbaiWaitMs ?? 400;
const ASKING = "[data-question][open], #questions form";
const ANSWERING = "#questions form button, #board-menu .entries button, [data-menu] form button, [data-undo]";

/** Each place where answers are given, and what its buttons now mean. */
const places = [
  ["#questions", () => JSON.stringify($$(ASKING).map(({ dataset: it }) => [it.question, it.request, it.option, it.args]))],
  ["[data-undo]", () => $("[data-undo]")?.dataset.undo],
  ["[data-menu]", () => ""],
].map(([selector, meaning]) => ({ selector, meaning, meant: meaning(), timer: null }));

function setTimer(place, timer) {
  place.timer = timer;
  $("#questions").classList.toggle("too-soon", Boolean(places[0].timer));
}

function wait(place) {
  clearTimeout(place.timer);
  setTimer(place, WAIT_MS && setTimeout(setTimer, WAIT_MS, place, null));
}

function noticeChanges() {
  for (const place of places) {
    const meant = place.meaning();
    if (meant !== place.meant) wait(place);
    place.meant = meant;
  }
}
for (const type of ["gunbai:changed", "gunbai:question"]) document.addEventListener(type, noticeChanges);

// A key that presses a button or sends a form makes a click too.
addEventListener("click", (event) => {
  if (places.some(({ selector, timer }) => timer && event.target.closest(selector))) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target.closest(ANSWERING)) places.forEach(wait);
}, true);
on("keydown", "#questions, [data-menu], [data-undo]", (_, event) => event.repeat && event.key === "Enter" && event.preventDefault());
