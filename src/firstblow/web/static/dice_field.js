// The field where dice are typed. A number goes in as soon as no digit could follow it, and a comma after it takes it back.

import { command } from "./commands.js";
import { cursor, focusCursor, live } from "./live.js";
import { Refused } from "./requests.js";

export const diceField = () => (cursor()?.matches(".dice") ? cursor() : null);

const asked = () => document.getElementById("asked").textContent;
const mayUndo = () => document.body.dataset.seat === "referee";

// A d10 shows ten as 0, and percentile dice show a hundred as 00.
const isTens = ({ dataset }, digits) => dataset.least === "1" && /^0+$/.test(digits) && dataset.most === `1${digits}`;
const longest = ({ dataset }, digits) => (digits.startsWith("0") ? Math.min(2, dataset.most.length) : dataset.most.length);
const couldBeFirstDie = ({ dataset, value }) => Number(value) <= Number(dataset.firstOfSeveral);
export const takesSeveral = ({ dataset }) => Boolean(dataset.firstOfSeveral) || !dataset.most;

// No greater total begins with these digits, so there is nothing to wait for.
function isWhole(field) {
  const { value, dataset } = field;
  if (!/^\d+$/.test(value) || !dataset.most) return false;
  const tooLow = Number(value) < Number(dataset.least) && !isTens(field, value);
  if (couldBeFirstDie(field) && (tooLow || !mayUndo())) return false;
  if (value === "0" && dataset.least === "0") return true; // no hits
  return isTens(field, value) || Number(value) * 10 > Number(dataset.most) || value.length >= longest(field, value);
}

export async function enterDice(field) {
  const words = field.value.trim().split(/[\s,+]+/);
  field.value = "";
  if (!words.every((word) => /^\d+$/.test(word))) {
    throw new Refused(field.dataset.most && words.length === 1 ? "type the number that the dice show" : "type each die, as 3,5");
  }
  await command("/api/fight/answer", { dice: words.map(Number) });
}

// Returns a note of the number, if it went in, for a comma that may follow.
export async function enterIfWhole(field) {
  if (!isWhole(field)) return null;
  const entered = { digits: field.value, asked: asked(), couldGoOn: couldBeFirstDie(field) };
  await enterDice(field);
  return { ...entered, next: live.dataset.question };
}

// The number was only the first die. It is undone, unless the undo would take back what somebody has done since.
export async function reopen(entered) {
  const tooLate = new Refused(`${entered.digits} was entered as the whole roll, and the fight has moved on; u undoes`);
  if (live.dataset.question !== entered.next) throw tooLate;
  await command("/api/fight/undo");
  if (asked() !== entered.asked) {
    await command("/api/fight/redo");
    throw tooLate;
  }
  diceField().value = `${entered.digits},`;
  focusCursor();
}
