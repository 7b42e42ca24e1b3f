// Deciding when to tell someone that it is their turn: once a question, in one tab, and not after their own tap.

import { $, $$, on } from "./common.js";
import { TURN_ICON, canSound, signal, withdrawNotification, words } from "./turn-signals.js";

const ANSWER_TAKES_MS = 5000;
const BIDDING_MS = 200;
const TAKEN = Infinity;
const icon = $("link[rel=icon]");
const usual = { title: document.title, icon: icon.href };

const asked = () => $$("#turn [data-asked]").map(({ dataset }) => dataset);
const mine = () => asked().filter((one) => !("leftToPlayer" in one));

/** Those left to a player count too, or the GM would be alerted whenever a phone reconnected. */
let known = new Set(asked().map((one) => one.asked));
let tappedAt = -Infinity;

/** A seat's tabs bid for each new question, and the best placed gives the alert. */
const otherTabs = new BroadcastChannel(`turn ${location.pathname}`);
const bestBids = new Map();
const noteBid = ({ id, bid }) => bestBids.set(id, Math.max(bid, bestBids.get(id) ?? 0));
otherTabs.onmessage = ({ data }) => noteBid(data);

function bidFor(questions, bid) {
  for (const { asked: id } of questions) {
    noteBid({ id, bid });
    otherTabs.postMessage({ id, bid });
  }
}

function alertUnlessOutbid(questions) {
  const bid = 4 * document.hasFocus() + 2 * canSound() + Math.random();
  bidFor(questions, bid);
  setTimeout(() => {
    const won = mine().filter((one) => bestBids.get(one.asked) === bid);
    bidFor(won, TAKEN);
    if (won.length) signal(usual.title, words[won[0].kind]);
  }, BIDDING_MS);
}

function markTab() {
  const [first] = mine();
  document.title = first ? `${first.kind === "roll" ? words.rollMark : words.mark} ${usual.title}` : usual.title;
  if (document.body.classList.contains("your-turn") === Boolean(first)) return;
  document.body.classList.toggle("your-turn");
  icon.href = first ? TURN_ICON : usual.icon;
  if (!first) withdrawNotification();
}

document.addEventListener("gunbai:changed", () => {
  const fresh = mine().filter((one) => !known.has(one.asked));
  const now = new Set(asked().map((one) => one.asked));
  const answered = [...known].some((id) => !now.has(id));
  known = now;
  if (performance.now() - tappedAt < ANSWER_TAKES_MS) bidFor(fresh, TAKEN);
  else if (fresh.length) alertUnlessOutbid(fresh);
  if (answered || fresh.length) tappedAt = -Infinity;
  markTab();
});

const noteTap = () => (tappedAt = performance.now());
on("submit", "form:not(#chat, [method=dialog])", noteTap);
on("click", "[data-undo]", noteTap);
markTab();
