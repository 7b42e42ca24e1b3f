// Whom each of the GM's latest rooms is waiting for. Asked one by one, since each may have to be read from the store.

import { $$ } from "./common.js";

async function refresh() {
  for (const line of $$("[data-waiting-at]")) {
    const response = await fetch(line.dataset.waitingAt).catch(() => null);
    line.textContent = response?.ok ? await response.text() : "";
  }
}

document.addEventListener("visibilitychange", () => document.hidden || refresh());
refresh();
