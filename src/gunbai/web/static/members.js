// Asking for a seat, waiting for the answer, and the GM's giving it.

import { $, $$, on, request } from "./common.js";

const POLL_MS = 2000;

/** Asks again and again while the page is in sight. A failure is not shown, since the server may be restarting. */
function poll(address, handle) {
  const ask = async () => {
    const response = document.hidden ? null : await fetch(address).catch(() => null);
    if (response) await handle(response).catch(() => {});
    setTimeout(ask, POLL_MS);
  };
  setTimeout(ask, POLL_MS);
}

const waiting = $("[data-waiting]");
if (waiting) {
  poll(waiting.dataset.waiting, async (response) => {
    if (response.status === 404 || (response.ok && !(await response.json()).waiting)) location.replace(location.pathname);
  });
}

// The table's page gets these over its socket instead.
const requests = $("#requests[data-poll]");
if (requests) {
  let shown;
  poll(requests.dataset.poll, async (response) => {
    const html = response.ok ? await response.text() : shown;
    if (html === shown) return;
    const chosen = new Map($$("select", requests).map((one) => [one.form.dataset.keep, one.value]));
    requests.innerHTML = shown = html;
    for (const one of $$("select", requests)) one.value = chosen.get(one.form.dataset.keep) ?? one.value;
  });
}

on("submit", "#requests form", async (form, event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const body = new URLSearchParams(new FormData(form));
  body.append(event.submitter.name, event.submitter.value);
  const response = await request(form.getAttribute("action"), { method: "POST", body });
  form.ariaBusy = null;
  if (response && requests) location.reload();
});

/** Sheet sites save in UTF-8 or Shift_JIS, and Notepad may use UTF-16. */
function decode(bytes) {
  const [first, second] = new Uint8Array(bytes);
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("shift_jis").decode(bytes);
  }
}

on("change", "[data-sheet-box] [type=file]", async (input) => {
  const [file] = input.files;
  if (file) $("textarea", input.closest("[data-sheet-box]")).value = decode(await file.arrayBuffer());
});

on("click", "[data-tick-all]", (button) => {
  for (const box of $$(`${button.dataset.tickAll} [type=checkbox]`)) box.checked = true;
});
