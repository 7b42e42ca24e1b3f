// The page on which a fight is set up: its board, and the choices that take effect at once.

import { FARTHEST_TAP } from "./board-input.js";
import { pointOn } from "./board-view.js";
import { $, $$, on } from "./common.js";

/** The token that is held, and whether it has gone far enough to be dragged. */
let held = null;

/** The form is looked for each time, since bringing back a draft replaces it. */
function press(action) {
  $("#encounter").requestSubmit($(`#encounter [name=action][value=${action}]`));
}

function mark(point, dragged = "") {
  $("[name=square]").value = point.join(" ");
  $("[name=dragged]").value = dragged;
  press("mark");
}

/** A token is its owner's id and a number. A member may be chosen alone, and copies only together. */
function toolFor(token) {
  return [token, token.split("/")[0]].map((id) => $(`[name=tool][value="${id}"]`)).find(Boolean);
}

function showChosen() {
  const tool = $("[name=tool]:checked")?.value;
  for (const token of $$("[data-token]")) {
    token.classList.toggle("asked", [token.dataset.token, token.dataset.token.split("/")[0]].includes(tool));
  }
}

function putBack() {
  held?.token.setAttribute("transform", held.transform);
  held = null;
}

on("pointerdown", "#layout .board", (board, event) => {
  const token = event.target.closest(".piece")?.parentNode;
  if (token && event.button === 0) {
    held = { token, board, x: event.clientX, y: event.clientY, transform: token.getAttribute("transform") };
  }
});
on("pointermove", "html", (_, event) => {
  if (!held) return;
  held.moved ||= Math.hypot(event.clientX - held.x, event.clientY - held.y) > FARTHEST_TAP;
  if (held.moved) held.token.setAttribute("transform", `translate(${pointOn(event).join(" ")})`);
});
on("pointerup", "html", (_, event) => {
  if (!held?.moved || !document.elementsFromPoint(event.clientX, event.clientY).includes(held.board)) return putBack();
  mark(pointOn(event), held.token.dataset.token);
  held = null;
});
on("pointercancel", "html", putBack);

on("gunbai:picked", "#layout", (_, { detail: { point, ids } }) => {
  const tool = ids.length && toolFor(ids[0]);
  if (tool && !tool.checked) tool.click();
  else mark(point);
});
on("change", "[name=tool]", showChosen);
on("change", "[data-at-once]", () => press("save"));
on("keydown", "[data-adds] .fields input", (input, event) => {
  if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;  // 229: Safari ending a conversion
  event.preventDefault();
  press(input.closest("[data-adds]").dataset.adds);
});

showChosen();
