// The keyboard at a fight. Each key is read when its turn in the queue comes, against the question open then,
// unless somebody else brought that question on too late for it to have been seen.

import { activate, command, dialog, enqueue, openFigure } from "./commands.js";
import { diceField, enterDice, enterIfWhole, reopen, takesSeveral } from "./dice_field.js";
import { cursor, focusCursor, live, requireSeen } from "./live.js";
import { Refused } from "./requests.js";

const bar = document.getElementById("damage");
const points = document.getElementById("damage-points");

// Set when a key has answered by itself. An Enter after it is habit, and a comma means that more dice are coming.
let answered = null;

// Space and + have meanings of their own. They part two dice only between digits that are typed in one breath.
const ONE_BREATH_MS = 700;
let lastStroke = null;

function strokeOf({ key, timeStamp }) {
  const stroke = { key, at: timeStamp, gap: timeStamp - (lastStroke?.at ?? -Infinity) };
  stroke.next = new Promise((resolve) => (stroke.follow = resolve));
  lastStroke?.follow(stroke);
  return (lastStroke = stroke);
}

async function partsDice({ key, at, gap, next }) {
  if ((key !== " " && key !== "+") || gap > ONE_BREATH_MS) return false;
  const lull = new Promise((resolve) => setTimeout(resolve, at + ONE_BREATH_MS - performance.now()));
  const following = await Promise.race([next, lull]);
  return Boolean(following) && following.gap <= ONE_BREATH_MS && (/^\d$/.test(following.key) || (key === " " && following.key === "+"));
}

const awaitsADie = (field) => (field?.value ? /\d$/.test(field.value) && takesSeveral(field) : answered?.couldGoOn);

function goAhead(key, field) {
  if (field?.value.trim()) return enterDice(field);
  if (field && key === "Enter") throw new Refused("type what the dice show, or press Space to have them rolled");
  if (cursor()?.matches("a")) return key === "Enter" && cursor().click();
  return live.querySelector("#prompt [data-post]") && command("/api/fight/answer");
}

async function press(button, at) {
  if (button.dataset.post) requireSeen(at);
  await activate(button);
  if (button.dataset.post) answered = {};
}

async function atPrompt(key, at, before) {
  const field = diceField();
  if (key === "Enter" && before) return;
  if (/^([\d, ]|Enter)$/.test(key)) requireSeen(at, /[\d,]/.test(key));
  if (field?.value.endsWith(",") && (key === " " || key === "+")) return; // as in 3, 5 or 3 + 5
  if (key === " " || key === "Enter") return goAhead(key, field);
  if (key === "Escape" || key === "Backspace") {
    if (field) field.value = key === "Escape" ? "" : field.value.slice(0, -1);
    return focusCursor();
  }
  if (key === "," && !field?.value) return before?.couldGoOn && reopen(before);
  if (field && /^[\d,]$/.test(key)) {
    field.value += key;
    focusCursor();
    answered = await enterIfWhole(field);
    return;
  }
  if (field?.value) throw new Refused(`Enter finishes the ${field.value} that you typed, and Esc clears it`);
  const named = (name) => [...live.querySelectorAll(`[data-${name}]:enabled`)].find((each) => each.dataset[name] === key);
  if (named("press")) return press(named("press"), at);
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
  if (/^\S$/.test(key)) points.value += key;
  else if (key === "Backspace") points.value = points.value.slice(0, -1);
  if (key === "Escape") closeBar();
  if (key !== "Enter" && key !== " ") return;
  const [, sign, digits] = points.value.match(/^(?:-|([+=])?)(\d*)$/) ?? [];
  const who = bar.dataset.who;
  closeBar();
  if (digits === undefined) throw new Refused("type 5 to wound, +5 to heal or =5 to set");
  if (!digits) return openFigure(who);
  const amount = Number(digits);
  await command("/api/fight/hp", sign === "=" ? { who, hp: amount } : { who, damage: sign ? -amount : amount });
}

const inDialog = (key) => [...dialog.querySelectorAll("[data-press]")].find((each) => each.dataset.press === key);

// A dialog's own key, or one that was pressed before it had opened.
function atDialog(key) {
  const field = document.activeElement;
  if (key === "Escape") return dialog.close();
  if (inDialog(key)) return activate(inDialog(key));
  if (!field.matches("input, textarea")) return;
  if (key === "Enter" && field.matches("input")) return field.form.requestSubmit();
  // Nothing else types into a number field as a key does, over what is selected.
  document.execCommand(key === "Backspace" ? "delete" : "insertText", false, key === "Enter" ? "\n" : key);
}

const isSending = () => dialog.open && dialog.querySelector("form[aria-busy]");

async function read(stroke) {
  if (isSending()) return enqueue(() => read(stroke)); // behind the form, whose answer it is waiting for
  const key = !dialog.open && awaitsADie(diceField()) && (await partsDice(stroke)) ? "," : stroke.key;
  const before = answered;
  answered = null;
  if (dialog.open) return atDialog(key);
  return bar && !bar.hidden ? atBar(key) : atPrompt(key, stroke.at, before);
}

// A phone's keyboard sends no keys, only what the field now holds.
async function readField(field, at) {
  if (field.value === ",") {
    field.value = "";
    await read({ key: ",", at });
  } else if (field.value) {
    try {
      requireSeen(at, true);
    } catch (refusal) {
      field.value = "";
      throw refusal;
    }
    answered = await enterIfWhole(field);
  }
}

function isOurs(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !live.querySelector("#prompt")) return false;
  if (dialog.open && !isSending()) return Boolean(inDialog(key));
  if (key !== " " && key !== "Enter") return key.length === 1 || key === "Escape" || key === "Backspace";
  // Elsewhere these two press whatever has the focus.
  return target === document.body || target === points || target === cursor() || dialog.open;
}

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    const stroke = strokeOf(event);
    enqueue(() => read(stroke));
  });
  document.addEventListener("pointerdown", () => enqueue(() => (answered = null)));
  live.addEventListener("input", ({ target, timeStamp }) => {
    if (target === diceField()) enqueue(() => readField(target, timeStamp));
  });
  live.addEventListener("click", ({ target }) => {
    if (target.closest("[data-enter]")) enqueue(() => diceField()?.value && enterDice(diceField()).then(focusCursor));
  });
  points?.addEventListener("blur", () => document.hasFocus() && (bar.hidden = true));
}
