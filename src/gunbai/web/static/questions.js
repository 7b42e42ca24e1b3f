// Someone with several questions has one open at a time. The board and the pinned buttons answer that one.

import { $, $$, on, request } from "./common.js";
import { base } from "./live.js";

/** The id of the question that was last folded or unfolded by hand. */
let preferred = null;

export const openQuestion = () => $("#questions details.question[open]");

function foldOthers() {
  const open = $$("#questions details.question[open]");
  const kept = open.find(({ dataset }) => dataset.question === preferred) ?? open[0];
  for (const question of open) question.open = question === kept;
}

on("click", "#questions .question > summary", (summary) => (preferred = summary.parentNode.dataset.question));
document.addEventListener("gunbai:changed", foldOthers);

on("toggle", "#questions details.question", async (question, { target }) => {
  if (target !== question) return;
  foldOthers();
  if (question.open && "lazy" in question.dataset) {
    delete question.dataset.lazy;
    const response = await request(`${base}/choices?question=${encodeURIComponent(question.dataset.question)}`);
    if (response) question.lastElementChild.innerHTML = await response.text();
  } else if (question.dataset.question !== preferred) {
    return;  // It came open with an update.
  }
  document.dispatchEvent(new CustomEvent("gunbai:question"));
});
