// The GM's other pages. They are ordinary forms, and this adds what a form can't do.

import { $, $$, on, post, request, showToast } from "./common.js";
import "./form-rows.js";
import { answerFrom } from "./options.js";

/** Storage that lasts for one reload. */
function acrossReload(key, value) {
  const left = sessionStorage.getItem(key);
  if (value === undefined) sessionStorage.removeItem(key);
  else sessionStorage.setItem(key, JSON.stringify(value));
  return left && JSON.parse(left);
}

/** What was `typed` into the box is put back if it is refused, since it is nowhere else. */
async function importFiles(zone, files, typed = "") {
  const notes = [];
  const toReview = [];
  let go;
  // What has been typed into the page is stored first, since the page is about to be loaded again.
  const form = zone.closest("#encounter");
  const side = form ? `side=${encodeURIComponent(form.side.value)}` : "";
  const store = form && { method: "POST", body: new URLSearchParams(new FormData(form)) };
  if (form) await request(form.getAttribute("action"), store, () => {});
  for (const file of files) {
    const address = `${zone.dataset.import}name=${encodeURIComponent(file.name ?? "")}&${side}`;
    const note = (line) => ({ text: file.name ? `${file.name}: ${line}` : line, kind: "problem" });
    const refused = (text) => notes.push(...text.split("\n").map(note));
    const imported = await (await request(address, { method: "POST", body: file }, refused))?.json();
    if (!imported && typed) acrossReload("typed", typed);
    notes.push(...(imported?.notes ?? []).map((text) => ({ text, kind: "" })));
    toReview.push(...(imported?.review ?? []).map((id) => `id=${id}`));
    go ??= imported?.go;
  }
  acrossReload("notes", notes);
  if (toReview.length) go = `${zone.dataset.import.replace("/import?", "/review?")}${side}&${toReview.join("&")}`;
  if (go) return location.assign(go);
  acrossReload("scroll", { path: location.pathname, top: scrollY });
  location.replace(form ? `${form.getAttribute("action")}?${side}` : location.pathname);
}

on("paste", "[data-import] textarea", (box, event) => {
  event.preventDefault();
  const { files } = event.clipboardData;
  importFiles(box.parentNode, files.length ? [...files] : [new Blob([event.clipboardData.getData("text")])]);
});
on("change", "[data-import] textarea", (box) => box.value.trim() && importFiles(box.parentNode, [new Blob([box.value])], box.value));
on("change", "[data-import] [type=file]", (input) => importFiles(input.closest("[data-import]"), [...input.files]));
for (const type of ["dragover", "drop"]) {
  on(type, "html:has([data-import])", (_, event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop") importFiles($("[data-import]", event.target.closest(".box:has([data-import])") ?? document), [...event.dataTransfer.files]);
  });
}

on("submit", "#encounter", () => acrossReload("scroll", { path: location.pathname, top: scrollY }));

/** Switches on what a rule needs, or off what needs it, and gives their boxes. */
function switchAlong(box) {
  const needs = (one, other) => one.dataset.requires.split(" ").includes(other.name);
  const linked = (other) => (box.checked ? needs(box, other) : needs(other, box));
  const others = $$("[data-requires]:enabled").filter((other) => other.checked !== box.checked && linked(other));
  for (const other of others) other.checked = box.checked;
  return others.flatMap((other) => [other, ...switchAlong(other)]);
}

on("click", "[data-requires]", (box) => {
  const names = switchAlong(box).map((other) => other.parentNode.textContent.trim());
  const list = new Intl.ListFormat(document.documentElement.lang, { style: "narrow" }).format(names);
  if (names.length) showToast(box.form.dataset[box.checked ? "alsoOn" : "alsoOff"].replace("#", list));
});

on("input", "[data-filter]", (box) => {
  const fold = (text) => text.normalize("NFKC").toLowerCase();
  for (const item of $$(box.dataset.filter)) item.hidden = !fold(item.textContent).includes(fold(box.value));
});

on("submit", "form[data-option]", async (form, event) => {
  event.preventDefault();
  if (await post(form.closest("[data-post]").dataset.post, answerFrom(form, event.submitter))) location.reload();
});

const scrolled = acrossReload("scroll");
if (scrolled?.path === location.pathname && !$(".problem")) scrollTo(0, scrolled.top);
const typed = acrossReload("typed");
if (typed) for (const box of $$(".importer textarea")) box.value = typed;
const notes = acrossReload("notes") ?? [];
if (notes.length === 1 && !notes[0].kind) showToast(notes[0].text);
else if (notes.length) {
  const lines = notes.map(({ text, kind }) => Object.assign(document.createElement("p"), { textContent: text, className: `note ${kind}` }));
  $("#panel-body").replaceChildren(...lines);
  $("#panel").showModal();
}

// Whoever corrects an offer's value means to take it.
document.querySelector(".review.suggested")?.closest("form").addEventListener("input", ({ target }) => {
  const box = target.closest(".suggested .fields")?.closest("li").querySelector(".offer input");
  if (box) box.checked = true;
});
