// What the fight page's buttons and forms send.

import "./board.js";
import "./chat-draft.js";
import "./portrait-picker.js";
import "./too-soon.js";
import { $, $$, clearRefusal, on, post, request, showRefusal, showToast } from "./common.js";
import { api, base } from "./live.js";
import { answerFrom, questionOf } from "./options.js";
import { openPanel, panel, refreshPanel } from "./panel.js";

const newToken = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** A form keeps its token until it has gone through, so that sending it again acts only once. */
async function send(form, route, body) {
  if (form.ariaBusy) return null;
  form.ariaBusy = "true";
  if (route === "answer" || route === "dice") document.dispatchEvent(new Event("gunbai:answering"));
  const response = await post(`${api}/${route}`, { ...body, once: (form.dataset.once ??= newToken()) });
  form.ariaBusy = null;
  if (response) delete form.dataset.once;
  return response;
}

on("submit", "form[data-option]", async (form, event) => {
  event.preventDefault();
  const route = form.closest("[data-post]").dataset.post;
  if (!(await send(form, route, answerFrom(form, event.submitter)))) return;
  // These forms outlast their answers, and the one on the page may have been drawn again by now.
  for (const fold of $$("#scene form[data-option] > details[open]")) fold.open = fold.parentNode.dataset.option !== form.dataset.option;
  if (!panel.contains(form)) return;
  if ("stay" in form.dataset) refreshPanel();
  else panel.close();
});

on("submit", "form.adjust", async (form, event) => {
  event.preventDefault();
  const amount = form.amount.value.normalize("NFKC").trim().replace(/^[-+−ー]/, "");
  const args = { who: form.dataset.who, path: form.dataset.gauge, value: (event.submitter?.value ?? "-") + amount };
  if (await send(form, "override", { option: "set", args })) panel.close();
});

on("change", ":is(#questions, [data-menu]) form.option", async (form) => {
  const output = $("output", form);
  const response = await post(`${api}/preview`, answerFrom(form), (message) => (output.value = message));
  if (!response) return;
  const { percent, working, damage, expected, caveat } = await response.json();
  output.value = [percent === null ? "" : `${percent}%`, damage, expected, caveat, working].filter(Boolean).join(" / ");
});

on("submit", "form[data-request]", (form, event) => {
  event.preventDefault();
  send(form, "dice", { request: form.dataset.request, result: event.submitter?.name ? "" : form.result.value });
});

// The box keeps the focus. Otherwise a phone's keyboard would close, and move the button from under the finger.
on("mousedown", "#chat button", (_, event) => event.preventDefault());
on("submit", "#chat", async (form, event) => {
  event.preventDefault();
  const { text, speaker, to } = form.elements;
  const line = { text: text.value, speaker: speaker?.value ?? "", to: to.value };
  if ((await send(form, "chat", line)) && text.value === line.text) text.value = "";
});

// The form is the room page's. The socket brings the fight, so this page needn't be left.
on("submit", "#start-fight", async (form, event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const body = new URLSearchParams([...new FormData(form), [event.submitter.name, event.submitter.value]]);
  const response = await fetch(form.getAttribute("action"), { method: "POST", body, redirect: "manual" }).catch(() => null);
  form.ariaBusy = null;
  if (response?.type === "opaqueredirect") {
    clearRefusal();
    return panel.close();
  }
  const reply = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  showRefusal($(".problem, .lead", reply)?.textContent.trim() || document.body.dataset.offline);
});

on("submit", "form[data-moment]", async (form, event) => {
  event.preventDefault();
  const body = { moment: form.dataset.moment, count: form.count.value.normalize("NFKC"), new_dice: form.new_dice.checked };
  if (await send(form, "undo", body)) panel.close();
});

on("click", "[data-undo]", (button) => send(button, "undo", { moment: button.dataset.undo }));
on("click", "[data-to-library]", async (button) => {
  const response = await post(button.dataset.toLibrary, {});
  if (response) showToast(await response.text());
});
on("click", "[data-forbidden]", (button) => openPanel(`forbidden?question=${encodeURIComponent(questionOf(button))}`));
