// Giving a character a picture and a colour. At the table a change is sent at once; in a form it waits to be saved.

import { $, on, request, showRefusal } from "./common.js";

const BLANK = "/static/no-portrait.svg";

/** Draws the change, and has a form keep it in its draft. */
function show(picker, name, value, address = BLANK) {
  if (name === "portrait") $("image", picker).setAttribute("href", address);
  else $("circle", picker).setAttribute("fill", value || "none");
  const remove = $(`[data-remove=${name}]`, picker);
  if (remove === document.activeElement) $("input", remove.parentNode).focus();
  remove.hidden = !value;
  const box = $(`[data-keeps=${name}]`, picker);
  if (!box) return;
  box.value = value;
  box.dispatchEvent(new Event("change", { bubbles: true }));
}

async function setPicture(picker, file) {
  const { portrait, colour, largest, tooLarge } = picker.dataset;
  if (!file || picker.hasAttribute("aria-busy")) return;
  if (file.size > largest) return showRefusal(tooLarge);
  picker.setAttribute("aria-busy", "true");
  const added = await (await request(portrait, { method: colour ? "PUT" : "POST", body: file }))?.json();
  picker.removeAttribute("aria-busy");
  if (added) show(picker, "portrait", added.id, added.address);
}

async function removePicture(picker) {
  const { portrait, colour } = picker.dataset;
  if (!colour || (await request(portrait, { method: "DELETE" }))) show(picker, "portrait", "");
}

let sendingColour;
async function setColour(picker, body) {
  const { colour } = picker.dataset;
  if (!colour || (await request(colour, { method: "PUT", body }))) show(picker, "colour", body);
}

const pickerOf = (element) => element.closest(".portrait-picker");

on("change", ".portrait-picker [type=file]", (input) => {
  setPicture(pickerOf(input), input.files[0]);
  input.value = "";
});
// A phone reports every colour that a finger passes over.
on("change", ".portrait-picker [type=color]", (input) => {
  clearTimeout(sendingColour);
  sendingColour = setTimeout(setColour, pickerOf(input).dataset.colour ? 400 : 0, pickerOf(input), input.value);
});
on("click", "[data-remove=portrait]", (button) => removePicture(pickerOf(button)));
on("click", "[data-remove=colour]", (button) => setColour(pickerOf(button), ""));

// A picture is for the picker in sight, wherever it lands. This comes before the page's own importer hears of it.
for (const type of ["paste", "dragover", "drop"]) {
  addEventListener(type, (event) => {
    const picker = $("dialog[open] .portrait-picker") ?? $("main .portrait-picker");
    const { items, types, files } = event.clipboardData ?? event.dataTransfer;
    const onPicker = type !== "paste" && picker?.contains(event.target);
    // Cells copied from a spreadsheet come with a picture of themselves.
    const isText = type === "paste" && types.includes("text/plain") && event.target.matches("textarea, input:not([type])");
    if (!picker || isText || ![...items].some((one) => one.kind === "file" && (onPicker || one.type.startsWith("image/")))) return;
    event.preventDefault();
    event.stopPropagation();
    picker.closest("details")?.setAttribute("open", "");
    setPicture(picker, files[0]);
  }, true);
}
