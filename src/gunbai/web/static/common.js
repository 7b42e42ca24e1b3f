// What every page has: requests, messages and the menu.

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

/** Listens on the document, so that it outlives whatever is replaced. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  }, type === "toggle");
}

/** Where a new element must go to be seen: all that is outside the uppermost dialog is behind it, and inert. */
export const topLayer = () => $$("dialog[open]").at(-1) ?? document.body;

let fading;
let showsRefusal = false;
export function showToast(message) {
  showsRefusal = false;
  const toast = $("#toast");
  topLayer().append(toast);
  toast.textContent = message;
  clearTimeout(fading);
  fading = setTimeout(() => (toast.textContent = ""), 2500 + 90 * message.length);
}

export function showRefusal(message) {
  showToast(message);
  showsRefusal = true;
}

/** Once something has gone through, an earlier refusal would seem to be about that. */
export function clearRefusal() {
  if (showsRefusal) showToast("");
}

/** The response, or null once the user has been told what went wrong. */
export async function request(address, options = {}, onError = showRefusal) {
  try {
    const response = await fetch(address, options);
    if (response.ok) return response;
    const text = await response.text();
    onError(text.startsWith("{") ? JSON.parse(text).message : text.slice(0, 200));
  } catch {
    onError(document.body.dataset.offline);
  }
  return null;
}

export async function post(address, body, onError) {
  const headers = { "Content-Type": "application/json" };
  const response = await request(address, { method: "POST", headers, body: JSON.stringify(body) }, onError);
  if (response && !onError) clearRefusal();
  return response;
}

export function remember(name, value) {
  document.cookie = `gunbai-${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

export const DRAFT_PREFIX = "draft ";
const DRAFT_LIFE_MS = 30 * 24 * 3600 * 1000;

// The server names the form that it last saved. Any page may come next, so this is here and not in drafts.js.
const saved = document.cookie.match(/gunbai-saved=(\w+)/)?.[1];
for (const key of Object.keys(localStorage).filter((one) => one.startsWith(DRAFT_PREFIX))) {
  const { once, at } = JSON.parse(localStorage[key]);
  if ((saved && once === saved) || Date.now() - at > DRAFT_LIFE_MS) localStorage.removeItem(key);
}

// The socket and the panels go by the cookie, and must speak as the page does.
if (new URLSearchParams(location.search).has("lang")) remember("lang", document.documentElement.lang);

on("click", "[data-confirm]", (button, event) => confirm(button.dataset.confirm) || event.preventDefault());
on("click", "[data-language]", (button) => {
  remember("lang", button.dataset.language);
  const query = new URLSearchParams(location.search);
  query.delete("lang");
  location.replace(`${location.pathname}?${query}`.replace(/\?$/, ""));  // Not a reload, which would send a form again.
});
on("click", "[data-theme]", () => remember("theme", document.documentElement.classList.toggle("dark") ? "dark" : "light"));

const menu = $(".menu");
// iOS may send no click for a tap on plain text, or on anything else without a listener of its own.
on("pointerdown", "html", (_, event) => menu.contains(event.target) || (menu.open = false));
$("#panel").addEventListener("click", ({ target, currentTarget }) => target === currentTarget && target.close());
on("click", ".menu > div", () => (menu.open = false));
on("keydown", ".menu[open]", (_, event) => {
  if (event.key !== "Escape") return;
  menu.open = false;
  $("summary", menu).focus();
});
