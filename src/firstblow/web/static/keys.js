// The keyboard at a fight. Each key is read when its turn in the queue comes, against the question open then.

import { activate, command, dialog, enqueue, openFigure } from "./commands.js";
import { cursor, focusCursor, live } from "./live.js";
import { Refused } from "./requests.js";

const bar = document.getElementById("damage");
const points = document.getElementById("damage-points");
const diceField = () => (cursor()?.matches(".dice") ? cursor() : null);

// No greater total begins with these digits, so there is nothing to wait for.
function isWhole(field) {
  const { value, dataset } = field;
  if (!/^\d+$/.test(value) || !dataset.most) return false;
  if (value === "0" && dataset.least === "0") return true; // no hits
  return isTens(field, value) || Number(value) * 10 > Number(dataset.most) || value.length >= longest(field, value);
}

// A d10 shows ten as 0, and percentile dice show a hundred as 00.
const isTens = ({ dataset }, digits) => dataset.least === "1" && /^0+$/.test(digits) && dataset.most === `1${digits}`;
const longest = ({ dataset }, digits) => (digits.startsWith("0") ? Math.min(2, dataset.most.length) : dataset.most.length);

async function enterDice(field) {
  const words = field.value.trim().split(/[\s,]+/).filter(Boolean);
  field.value = "";
  if (!words.length || !words.every((word) => /^\d+$/.test(word))) {
    throw new Refused(field.dataset.most ? "type the number that the dice show" : "type each die, as 3,5");
  }
  const dice = words.map((word) => Number(isTens(field, word) ? field.dataset.most : word));
  await command("/api/fight/answer", { dice });
}

async function atPrompt(key) {
  const field = diceField();
  if (key === " " || key === "Enter") {
    if (field?.value.trim()) return enterDice(field);
    return live.querySelector("#prompt [data-post]") && command("/api/fight/answer");
  }
  if (key === "Escape" || key === "Backspace") {
    if (field) field.value = key === "Escape" ? "" : field.value.slice(0, -1);
    return focusCursor();
  }
  if (field && /^[\d,]$/.test(key)) {
    field.value += key;
    focusCursor();
    return isWhole(field) && enterDice(field);
  }
  const named = (name) => [...live.querySelectorAll(`[data-${name}]:enabled`)].find((each) => each.dataset[name] === key);
  if (named("press")) return activate(named("press"));
  if (named("key")) return openBar(named("key").dataset.figure);
  if (/^\d$/.test(key)) throw new Refused(live.querySelector("#prompt [data-post]") ? "no roll is due yet: Space goes ahead" : "no roll is due");
}

function openBar(who) {
  Object.assign(bar, { hidden: false }).dataset.who = who;
  document.getElementById("damage-label").textContent = `Damage to ${who}`;
  points.value = "";
  points.focus();
}

function closeBar() {
  bar.hidden = true;
  focusCursor();
}

async function atBar(key) {
  if (/^[\d+=]$/.test(key)) points.value += key;
  else if (key === "Backspace") points.value = points.value.slice(0, -1);
  if (key === "Escape") closeBar();
  if (key !== "Enter" && key !== " ") return;
  const [, sign, digits] = points.value.match(/^([+=]?)(\d*)$/) ?? [];
  const who = bar.dataset.who;
  closeBar();
  if (digits === undefined) throw new Refused("type 5 to wound, +5 to heal or =5 to set");
  if (!digits) return openFigure(who);
  const amount = Number(digits);
  await command("/api/fight/hp", sign === "=" ? { who, hp: amount } : { who, damage: sign ? -amount : amount });
}

function isOurs(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || dialog.open || !live.querySelector("#prompt")) return false;
  if (key !== " " && key !== "Enter") return key.length === 1 || key === "Escape" || key === "Backspace";
  // Elsewhere these two press whatever has the focus.
  return target === document.body || target === points || (target === cursor() && !target.matches("a"));
}

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    if (!event.repeat) enqueue(() => dialog.open || (bar && !bar.hidden ? atBar(event.key) : atPrompt(event.key)));
  });
  // A phone's keyboard sends no keys, only what the field now holds.
  live.addEventListener("input", ({ target }) => {
    if (target === diceField()) enqueue(() => isWhole(target) && enterDice(target));
  });
  live.addEventListener("click", ({ target }) => {
    if (target.closest("[data-enter]")) enqueue(() => diceField()?.value && enterDice(diceField()).then(focusCursor));
  });
  points?.addEventListener("blur", () => document.hasFocus() && (bar.hidden = true));
}
