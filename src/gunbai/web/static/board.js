// The fight's board: it rings and follows whoever is being asked, and opens a menu for what is picked.

import "./board-input.js";
import { follow, tokens } from "./board-view.js";
import { $, on, showRefusal } from "./common.js";
import { openQuestion } from "./questions.js";

function showAsked() {
  const asked = openQuestion()?.dataset.keep;
  for (const token of tokens()) token.classList.toggle("asked", token.dataset.token === asked);
  follow(asked);
}

/** Many never use the menu, so it is fetched at first need. A browser remembers an address that failed. */
let failures = 0;
on("gunbai:picked", "#board", async (_, { detail }) => {
  const menu = await import(`./board-menu.js?${failures}`).catch(() => null);
  if (menu) return menu.pick(detail);
  failures += 1;
  showRefusal(document.body.dataset.offline);
});
on("click", ".tool [data-carry]", ({ form }) => {
  $("#panel").close();
  $("[data-show-pane=board]").click();
  $("#board").focus();
  $("#board").dispatchEvent(new CustomEvent("gunbai:picked", { bubbles: true, detail: { toCarry: form.who.value } }));
});

for (const type of ["gunbai:changed", "gunbai:question"]) document.addEventListener(type, showAsked);
showAsked();
