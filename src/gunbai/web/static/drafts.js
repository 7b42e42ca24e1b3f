// What is typed into a GM's form stays in the browser until it is saved or discarded, and comes back with the form.
// Each tab has its own. One that has none is offered what another left, since that tab may have been closed.
//
// A form needs no markup for this. One that has a revision, or whose boxes depend on what it holds, says
// `data-redraw`: its route draws it again, without saving, for `action=redraw`.
// It says `data-unsaved` when it shows what was sent.

import { $, $$, DRAFT_PREFIX, on, showToast } from "./common.js";

const FORMS = "main form[method=post]";
const words = JSON.parse(document.body.dataset.drafts);
const tab = (sessionStorage.tab ??= crypto.getRandomValues(new Uint32Array(1))[0]);
const asDrawn = new WeakMap();

const valuesOf = (form) => [...new FormData(form)].filter(([name]) => name !== "once");
const textsOf = (values, name) => values.filter(([other]) => other === name).map(([, text]) => text);
const differ = (one, other, name) => String(textsOf(one, name)) !== String(textsOf(other, name));
const box = (form, name) => $(`[name=${name}]`, form);

function nameOf(form) {
  const hidden = $$("[type=hidden]:not([name=once], [name=revision])", form).map(({ value }) => value);
  const first = $("[name]:not(button, [type=hidden])", form)?.name;
  const which = form.getAttribute("id") ?? [form.getAttribute("action"), first, ...hidden];
  return `${DRAFT_PREFIX}${location.pathname} ${which} ${form.dataset.draft ?? ""} tab `;
}

const keyOf = (form) => nameOf(form) + tab;

function keep(form) {
  const values = valuesOf(form);
  const drawn = asDrawn.get(form) ?? [];
  const changed = [...new Set([...values, ...drawn].map(([name]) => name))].filter((name) => differ(values, drawn, name));
  if (!changed.length && !("unsaved" in form.dataset)) return localStorage.removeItem(keyOf(form));
  localStorage.setItem(keyOf(form), JSON.stringify({ once: box(form, "once")?.value, values, changed, at: Date.now() }));
}

function addNote(form, ...contents) {
  const note = Object.assign(document.createElement("p"), { className: "note chips draft", role: "status" });
  note.append(...contents);
  form.prepend(note);
  return note;
}

function tell(form) {
  const link = Object.assign(document.createElement("a"), { className: "button quiet", href: "", textContent: words.discard });
  link.dataset.discard = "";
  $(".unsaved", form)?.remove();
  addNote(form, words.restored, link);
}

/** The latest of those that other tabs left. */
function offer(form) {
  const age = (key) => Date.now() - JSON.parse(localStorage[key]).at;
  const [key] = Object.keys(localStorage).filter((one) => one.startsWith(nameOf(form))).sort((a, b) => age(a) - age(b));
  if (!key) return;
  const draft = JSON.parse(localStorage[key]);
  const [take, discard] = [words.take, words.discard].map((textContent) =>
    Object.assign(document.createElement("button"), { type: "button", textContent }),
  );
  const note = addNote(form, words.left, take, discard);
  note.addEventListener("click", ({ target }) => {
    if (target === note) return;
    note.remove();
    if (target === take) {
      localStorage.setItem(keyOf(form), JSON.stringify(draft));
      ("redraw" in form.dataset ? redraw : fill)(form, draft);
    }
    localStorage.removeItem(key);
  });
}

function fill(form, { values, changed }) {
  const controls = $$("[name]:not(button)", form).filter(({ name }) => changed.includes(name));
  for (const control of controls) {
    const texts = textsOf(values, control.name);
    if (control.matches("[type=checkbox], [type=radio]")) control.checked = texts.includes(control.value);
    else control.value = texts[controls.filter(({ name }) => name === control.name).indexOf(control)] ?? control.value;
    if (control.type === "hidden") continue;
    for (let fold = control; (fold = fold.parentNode.closest("details")); ) fold.open = true;
  }
  keep(form);
  tell(form);
}

async function redraw(form, { values }) {
  const main = $("main");
  main.inert = true;
  const body = new URLSearchParams([...values, ["action", "redraw"]]);
  // Whatever its status, since a form that is stale or has a mistake is drawn too.
  const html = await fetch(location.href, { method: "POST", body }).then((response) => response.text(), () => "");
  const drawn = new DOMParser().parseFromString(html, "text/html").getElementById(form.getAttribute("id"));
  main.inert = false;
  if (!drawn) return showToast(document.body.dataset.offline);
  main.replaceWith(drawn.closest("main"));
  keep(drawn);
  if (!$(".stale", drawn)) tell(drawn);
}

function restore(form) {
  const values = valuesOf(form);
  const draft = JSON.parse(localStorage.getItem(keyOf(form)));
  asDrawn.set(form, values);
  // Reloading sends the form again as it was, without what has been typed since.
  const isSentAgain = draft && performance.getEntriesByType("navigation")[0]?.type === "reload";
  if ("unsaved" in form.dataset && !isSentAgain) return keep(form);
  if (!draft) return offer(form);
  if ("redraw" in form.dataset) return redraw(form, draft);
  if (draft.changed.some((name) => box(form, CSS.escape(name)) && differ(values, draft.values, name))) fill(form, draft);
}

for (const type of ["input", "change"]) on(type, FORMS, (form, { target }) => target.name && keep(form));
on("submit", FORMS, (form) => localStorage.getItem(keyOf(form)) && keep(form));
on("click", "[data-discard]", (link) => localStorage.removeItem(keyOf(link.closest("form"))));

// A page that the Back button brings out of memory has tokens that may have been used.
addEventListener("pageshow", ({ persisted }) => persisted && location.replace(location.pathname + location.search));

for (const form of $$(FORMS)) restore(form);
