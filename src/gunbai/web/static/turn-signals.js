// The sound, the vibration and the notification, and the settings that switch them off.

import { $, $$, on, remember } from "./common.js";

export const TURN_ICON = "/static/logo-your-turn.svg";
export const words = JSON.parse($("#alert-settings").dataset.words);
const NOTES_HZ = [784, 1175];
const VIBRATION_MS = [120, 70, 120];
const tag = location.pathname;

// Cookies, as for the theme: unlike storage, they outlast a change of port.
const isOn = (name) => !document.cookie.includes(`gunbai-${name}=off`);

let audio;
export const canSound = () => audio?.state === "running";

/** Browsers start audio only within a tap, and iOS stops it again whenever the page is left. */
function unlockSound() {
  if (!isOn("sound") || !window.AudioContext || canSound()) return null;
  audio ??= new AudioContext();
  return audio.resume().catch(() => {});
}
for (const type of ["click", "keydown"]) document.addEventListener(type, unlockSound, true);

function playSound() {
  NOTES_HZ.forEach((frequency, place) => {
    const start = audio.currentTime + 0.13 * place;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setTargetAtTime(0.25, start, 0.005).setTargetAtTime(0, start + 0.04, 0.11);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.8);
  });
}

function permission() {
  if (!isSecureContext) return "insecure";
  return window.Notification && navigator.serviceWorker ? Notification.permission : "unsupported";
}

/** Android shows only a service worker's notifications. Null where there can be none. */
let registering;
function worker() {
  if (permission() !== "granted") return null;
  return (registering ??= navigator.serviceWorker.register("/static/notification-worker.js").then(activated, () => null));
}

async function activated(registration) {
  const starting = registration.installing ?? registration.waiting;
  while (!registration.active && starting.state !== "redundant") await new Promise((done) => (starting.onstatechange = done));
  return registration.active && registration;
}

async function notify(title, body) {
  const manner = isOn("sound") ? { vibrate: isOn("vibration") ? VIBRATION_MS : [] } : { silent: true };
  await (await worker())?.showNotification(title, { body, tag, renotify: true, icon: TURN_ICON, ...manner });
}

export async function withdrawNotification() {
  for (const shown of (await (await worker())?.getNotifications({ tag })) ?? []) shown.close();
}

export function signal(title, body, evenIfLooking = false) {
  if (isOn("sound") && canSound()) playSound();
  if (isOn("vibration")) navigator.vibrate?.(VIBRATION_MS);
  if (isOn("notification") && (evenIfLooking || document.hidden || !document.hasFocus())) notify(title, body);
}

function showSettings() {
  const usable = { sound: true, vibration: Boolean(navigator.vibrate), notification: permission() === "granted" };
  for (const box of $$(".alert-settings input")) {
    box.disabled = !usable[box.name];
    box.checked = usable[box.name] && isOn(box.name);
  }
  const states = [permission(), usable.vibration || "no-vibration"];
  for (const note of $$(".alert-settings [data-when]")) note.hidden = !states.includes(note.dataset.when);
}

on("click", "[data-alert-settings]", () => {
  $("#panel-body").replaceChildren($("#alert-settings").content.cloneNode(true));
  showSettings();
  $("#panel").showModal();
});
on("change", ".alert-settings input", ({ name, checked }) => remember(name, checked ? "on" : "off"));
on("click", "[data-allow-notifications]", async () => {
  await Notification.requestPermission();
  showSettings();
  $("[data-try-alert]")?.focus();
});
on("click", "[data-try-alert]", async () => {
  await unlockSound();
  signal(document.title, words.question, true);
});
addEventListener("focus", withdrawNotification);
withdrawNotification();
