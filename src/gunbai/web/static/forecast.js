// The GM's forecast. It is begun once play has paused for a moment. Until it is ready, the last one stays and says that it is old.

import { $, request } from "./common.js";
import { base } from "./live.js";

const line = $("#forecast");
const [figures, note] = line.children;
const PAUSE = 800;
let latest = 0;
let forecastFor;

/** Talk doesn't change it. */
const moment = () => $("#status [data-at]")?.dataset.at ?? "start";

function show(text, remark, stale) {
  figures.textContent = text;
  note.textContent = remark;
  line.classList.toggle("stale", stale && Boolean(text));
}

async function refresh() {
  if (forecastFor === moment()) return;
  forecastFor = moment();
  const mine = ++latest;
  if ($("#status [data-over]")) return show("", "", false);
  show(figures.textContent, figures.textContent ? line.dataset.stale : line.dataset.first, true);
  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  let shown = false;
  while (mine === latest) {
    if (document.hidden) return (forecastFor = null);
    const forecast = await (await request(`${base}/forecast`, {}, () => {}))?.json();
    if (mine !== latest) return;
    if (!forecast) {
      forecastFor = null;
      return shown || show("", line.dataset.failed, false);
    }
    // The first that is good enough and the last, so that the figures don't flicker.
    if (forecast.text && !(shown && forecast.more)) show(forecast.text, forecast.basis, false);
    shown ||= Boolean(forecast.text);
    if (!forecast.more) return;
  }
}

document.addEventListener("gunbai:changed", refresh);
document.addEventListener("visibilitychange", refresh);
refresh();
