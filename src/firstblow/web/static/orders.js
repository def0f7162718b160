// The forms in dialogs: showing what an action needs, and the odds of a fantastic strike as it is haggled over.

import { dialog, enqueue, openDialog } from "./commands.js";
import { bodyOf, showFieldsFor } from "./forms.js";
import { request } from "./requests.js";

let haggles = 0;

async function haggle(form) {
  const { who, targets, feat } = bodyOf(form);
  const write = (name, text) => (form.querySelector(`[data-shows=${name}]`).textContent = text);
  const own = ++haggles;
  const query = new URLSearchParams({ who: who[0], foe: targets[0], ...feat });
  const odds = await request(`/part/feat-odds?${query}`).then((response) => response.json(), (error) => error);
  if (own !== haggles) return;
  const refused = odds instanceof Error;
  for (const name of ["success", "partial", "failure"]) write(name, refused ? "–" : `${Math.round(odds[name] * 100)}%`);
  if (refused) return write("note", odds.message);
  const dice = `2d6${odds.modifier > 0 ? "+" : ""}${odds.modifier || ""}`;
  write("note", odds.warning ?? `Over ${odds.target} on ${dice} succeeds; exactly ${odds.target} partly does.`);
  form.elements["feat.stakes"].placeholder = odds.stakes;
  // A suggested target is a real value, so that the arrow keys haggle from it; it follows until it is changed.
  const target = form.elements["feat.target"];
  if (target.value === "" && document.activeElement !== target) target.value = target.dataset.suggested = odds.target;
}

function update({ target }) {
  if (target.dataset.reopen) {
    return enqueue(() => openDialog(target.dataset.reopen + encodeURIComponent(target.value), "[data-reopen]"));
  }
  const others = target.closest("fieldset")?.querySelectorAll("input") ?? [];
  if ("all" in target.dataset) others.forEach((box) => (box.checked = target.checked));
  if ("single" in target.dataset) others.forEach((box) => (box.checked &&= box === target));
  const terms = dialog.querySelector("#terms");
  if (terms) showFieldsFor(terms, terms.elements.roll.value);
  const form = dialog.querySelector("#order");
  if (!form) return;
  showFieldsFor(form, form.elements.action.value);
  if (form.elements.action.value !== "feat" || !form.elements["feat.target"]) return;
  const number = form.elements["feat.target"];
  if (target !== number && number.value === number.dataset.suggested) number.value = "";
  haggle(form);
}

// Those who were picked for one spell are seldom right for another.
function pickSpell({ target }) {
  if (!target.matches("[data-spell]")) return;
  const field = target.form.elements.spell;
  if (field.value && field.value !== target.textContent) {
    field.closest("fieldset").querySelectorAll("[name=targets]").forEach((box) => (box.checked = false));
  }
  field.value = target.textContent;
}

export function listenInDialogs() {
  dialog.addEventListener("click", pickSpell);
  dialog.addEventListener("filled", update);
  dialog.addEventListener("input", update);
}
