// The GM's forecast. It begins once play has paused for a moment, and sharpens for as long as the pause lasts.

import { $, request } from "./common.js";
import { base } from "./live.js";

const line = $("#forecast");
const PAUSE = 800;
let latest = 0;

async function refresh() {
  const mine = ++latest;
  if ($("#status [data-over]")) return Object.assign(line, { textContent: "", ariaBusy: null });
  line.ariaBusy = "true";
  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  for (let more = true; more && mine === latest && !document.hidden; ) {
    const forecast = await (await request(`${base}/forecast`, {}, () => {}))?.json();
    if (!forecast || mine !== latest) return;
    ({ text: line.textContent, more } = forecast);
    line.ariaBusy = null;
  }
}

// The status holds the undo button, which names the moment, and so is replaced after every move.
new MutationObserver(refresh).observe($("#status"), { childList: true });
document.addEventListener("visibilitychange", refresh);
refresh();
