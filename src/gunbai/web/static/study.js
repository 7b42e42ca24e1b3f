// Following a study until it is done.

import { $, request } from "./common.js";

const bar = $("progress");
let first;
let cancelling = false;

// Cancelling leads back to the lab, and a reload would abort that.
bar.closest("form").addEventListener("submit", () => (cancelling = true));

// The pace is taken from the first fight seen, since a study may have waited its turn.
function timeLeft({ played, expected }) {
  if (played) first ??= { played, time: performance.now() };
  const spent = first ? performance.now() - first.time : 0;
  if (spent < 3000 || played === first.played) return "";
  const minutes = (spent * (expected - played)) / (played - first.played) / 60000;
  return minutes < 1 ? "" : $("#left").dataset.words.replace("#", Math.round(minutes));
}

async function follow() {
  const progress = await (await request(`${location.pathname}/progress`))?.json();
  if (cancelling) return;
  if (progress && !progress.running) return location.reload();
  if (progress?.expected) {
    Object.assign(bar, { max: progress.expected, value: progress.played });
    $("#played").textContent = `${progress.played.toLocaleString()} / ${progress.expected.toLocaleString()}`;
    $("#left").textContent = timeLeft(progress);
  }
  setTimeout(follow, progress ? 400 : 5000);
}

follow();
