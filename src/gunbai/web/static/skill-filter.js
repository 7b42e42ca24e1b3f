// Narrowing a long list of skills to those whose names hold what is typed.

import { $, $$, on } from "./common.js";

const hiragana = (letter) => String.fromCharCode(letter.charCodeAt(0) - 0x60);
/** The same for spellings that differ only in width, case or kana. */
export const plain = (text) => text.normalize("NFKC").toLowerCase().replace(/[ァ-ヶ]/g, hiragana).trim();

export function filterSkills(box) {
  for (const skill of $$(".skills form", box.parentNode)) skill.hidden = !plain($("span", skill).textContent).includes(plain(box.value));
}

on("input", ".filter", filterSkills);
