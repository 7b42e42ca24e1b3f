// The fight page's dialog. While it is open it follows play, and is changed in place so that nothing typed is lost.

import { $, $$, on, request } from "./common.js";
import { base } from "./live.js";

export const panel = $("#panel");
const body = $("#panel-body");
const outdated = Object.assign(document.createElement("p"), { id: "panel-outdated", className: "note problem", hidden: true });
outdated.textContent = $("#fight-page").dataset.panelOutdated;
outdated.setAttribute("role", "alert");
body.before(outdated);

const PAUSE_MS = 250;
const SET_IN_THE_BROWSER = ["open", "hidden", "aria-busy", "data-once"];
let latest = 0;
let pending;

function keyOf({ nodeName, dataset = {}, name, type, value }) {
  const isAChoice = nodeName === "OPTION" || type === "checkbox";
  return [nodeName, dataset.keep, dataset.option, dataset.gauge, name, isAChoice ? value : ""].join("|");
}

/** A checkbox is known by its value, and so is the label round it. */
const nameOf = (node) => keyOf(node) + (node.nodeName === "LABEL" && node.control ? keyOf(node.control) : "");

const IN_USE = ".tool > [open]";

/** A tool that is being filled in stays, and so does what is chosen in it: the next in the list is not what was meant. */
function mustStay(node) {
  if (!(node instanceof Element)) return false;
  return Boolean(node.matches("option") ? node.selected && node.closest(IN_USE) : $(IN_USE, node));
}

function update(old, fresh) {
  if (!(old instanceof Element)) return void (old.nodeValue = fresh.nodeValue);
  if (old.isEqualNode(fresh) || "scripted" in old.dataset) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (SET_IN_THE_BROWSER.includes(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const chosen = old.matches("select") && old.closest(IN_USE) && old.value;
  updateChildren(old, fresh);
  if (chosen) old.value = chosen;
}

function updateChildren(old, fresh) {
  const unmatched = [...old.childNodes];
  const pairs = [...fresh.childNodes].map((node) => {
    const place = unmatched.findIndex((one) => nameOf(one) === nameOf(node));
    return [place < 0 ? node : unmatched.splice(place, 1)[0], node];
  });
  const staying = unmatched.filter(mustStay);
  if (staying.length) outdated.hidden = false;
  for (const node of unmatched) if (!staying.includes(node)) node.remove();
  // What is already in its place isn't moved, which would take the focus from it.
  let next = old.firstChild;
  for (const [node, wanted] of pairs) {
    while (staying.includes(next)) next = next.nextSibling;
    if (node === next) next = next.nextSibling;
    else old.insertBefore(node, next);
    if (node !== wanted) update(node, wanted);
  }
}

const announce = (opened) => body.dispatchEvent(new CustomEvent("gunbai:drawn", { detail: { opened } }));

export async function openPanel(path) {
  const response = await request(`${base}/${path}`);
  if (!response) return;
  body.innerHTML = await response.text();
  latest++;  // A refresh that is under way is of what was here before.
  outdated.hidden = true;
  panel.dataset.path = path;
  if (!panel.open) panel.showModal();
  panel.scrollTop = 0;
  announce(true);
}

export async function refreshPanel() {
  if (!panel.open) return;
  const mine = ++latest;
  const response = await fetch(`${base}/${panel.dataset.path}`).catch(() => null);
  const html = await response?.text();
  if (mine !== latest) return;
  if (!response || response.status === 429 || response.status >= 500) return refreshSoon(8 * PAUSE_MS);
  outdated.hidden = response.ok;
  if (!response.ok) return;
  updateChildren(body, Object.assign(document.createElement("div"), { innerHTML: html }));
  announce(false);
}

function refreshSoon(delay) {
  clearTimeout(pending);
  pending = setTimeout(refreshPanel, delay);
}

document.addEventListener("gunbai:changed", () => refreshSoon(PAUSE_MS));
on("click", "[data-panel]", (button) => openPanel(button.dataset.panel));
// One tool is unfolded at a time.
on("toggle", ".tool > [open]", (unfolded) => {
  for (const other of $$(IN_USE, unfolded.closest("#panel, #scene"))) other.open = other === unfolded;
  unfolded.parentNode.scrollIntoView({ block: "nearest" });
});
on("click", "#panel .fold > summary", ({ parentNode: fold }) => requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" })));
