// Turning an option's form into an answer.

import { $, $$ } from "./common.js";

/** A member's menu stays on the page while its id moves on. */
export function questionOf(element) {
  const { menu, question } = element.closest("[data-post]").dataset;
  return menu ? ($(`[data-menu-of="${menu}"]`)?.dataset.menuId ?? "") : question;
}

export function answerFrom(form, submitter) {
  const args = JSON.parse(form.dataset.args ?? "{}");
  for (const input of $$("input, select", form)) {
    if (input.type === "checkbox" || "several" in input.dataset) {
      args[input.name] ??= [];
      if (input.checked || input.type === "hidden") args[input.name].push(input.value);
    } else if (input.value || !("origin" in input.dataset)) {
      args[input.name] = input.value;
    }
  }
  if (submitter?.name) args[submitter.name] = submitter.value;
  const asked = form.closest("[data-post]").dataset;
  return { question: questionOf(form), option: form.dataset.option, args, overrule: "overrule" in asked };
}
