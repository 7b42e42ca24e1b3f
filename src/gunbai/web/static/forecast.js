// The GM's forecast. It is begun once play has paused for a moment. Until it is ready, the last one stays for a little
// and says that it is old, unless an undo, a fall or a newcomer has made it worthless.

import { $, $$, request } from "./common.js";
import { base } from "./live.js";

const line = $("#forecast");
const [figures, note] = line.children;
const PAUSE = 800;
const LONGEST_STALE = 4000;
let latest = 0;
let forecastFor, shownFor, expiry;

/** Talk doesn't change it. */
const moment = () => $("#status [data-at]")?.dataset.at ?? "start";

/** A moment less its last number changes only with an undo. */
const undoneSince = (old) => old !== "start" && !moment().startsWith(old.replace(/\d+$/, ""));
const whoIsDown = () => $$("#cards .card").map((card) => card.matches(".down")).join();
const forget = () => show("", line.dataset.first, false);

function show(text, remark, stale) {
  if (!stale) clearTimeout(expiry);
  else if (!line.matches(".stale")) expiry = setTimeout(forget, LONGEST_STALE);
  shownFor = { moment: moment(), down: whoIsDown() };
  figures.textContent = text;
  note.textContent = remark;
  line.classList.toggle("stale", stale);
}

async function refresh() {
  if (forecastFor === moment()) return;
  forecastFor = moment();
  const mine = ++latest;
  if ($("#status [data-over]")) return show("", "", false);
  const isNear = figures.textContent && !undoneSince(shownFor.moment) && shownFor.down === whoIsDown();
  if (isNear) show(figures.textContent, line.dataset.stale, true);
  else forget();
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
