// A half-typed line of chat, its speaker and whom it is for outlast a reload, or a visit to another page.

import { $ } from "./common.js";

const fields = $("#chat").elements;
const key = `chat ${location.pathname}`;

addEventListener("pagehide", () => {
  const { text, speaker, to } = fields;
  sessionStorage[key] = JSON.stringify({ text: text.value, speaker: speaker?.value, to: to.value, label: to.selectedOptions[0].text });
});

if (key in sessionStorage) {
  const { text, speaker, to, label } = JSON.parse(sessionStorage[key]);
  const lists = (select, wanted) => [...(select ?? [])].some(({ value }) => value === wanted);
  // A whisper whose seat has gone must be refused, and not fall back to being said to everyone.
  if (!lists(fields.to, to)) fields.to.add(new Option(label, to));
  if (lists(fields.speaker, speaker)) fields.speaker.value = speaker;
  fields.to.value = to;
  fields.text.value = text;
}
