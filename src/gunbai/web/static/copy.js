// Copying text. Safari allows it only during the tap, and a page served over plain HTTP has no clipboard object.

import { $, $$, on, request, showToast, topLayer } from "./common.js";

const byHand = $("#copy-by-hand");
const succeeds = (promise) => promise.then(() => true, () => false);

function copyBySelecting(text) {
  const focused = document.activeElement;
  // Being read-only, it brings up no keyboard.
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "copy-source" });
  topLayer().append(box);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, box.value.length);
  const copied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

function report(copied, text) {
  if (copied) {
    byHand.close();
    return showToast(byHand.dataset.copied);
  }
  if (byHand.open) showToast(byHand.dataset.failed);
  else byHand.showModal();
  const box = $("textarea", byHand);
  box.value = text;
  box.focus();
  box.setSelectionRange(0, box.value.length, "backward");
}

async function copy(text) {
  const written = navigator.clipboard && (await succeeds(navigator.clipboard.writeText(text)));
  report(written || copyBySelecting(text), text);
}

/** The tap is over by the time that the text comes, so the clipboard is handed a promise of it at once. */
async function copyFrom(address) {
  const coming = request(address).then((response) => response?.text());
  let written = false;
  if (navigator.clipboard && window.ClipboardItem) {
    // Rejecting leaves the clipboard as it was.
    const blob = coming.then((text) => (text === undefined ? Promise.reject() : new Blob([text], { type: "text/plain" })));
    blob.catch(() => {});
    written = await succeeds(navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]));
  }
  const text = await coming;
  if (text !== undefined) report(written || copyBySelecting(text), text);
}

on("click", "[data-copy]", (button) => copy($$(".text", button.parentNode).map(({ textContent }) => textContent).join("\n")));
on("click", "[data-copy-from]", (button) => copyFrom(button.dataset.copyFrom));
// With the text in hand, this tap may work where the first did not.
on("click", "[data-copy-again]", () => copy($("textarea", byHand).value));
