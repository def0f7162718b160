// Sends what a button or a form says. Everything goes through one queue, so keys can be typed ahead.

import { appendFrom, bodyOf, isUnchanged, noteOpening, recordOf } from "./forms.js";
import { focusCursor, live, refresh, requireSeen, show, stamp, toast } from "./live.js";
import { askForRoll, asksForMore } from "./next_roll.js";
import { part, request } from "./requests.js";

const STALE = 409;
// These mean the same whatever is being asked, so a player's roll arriving first is no reason to drop them.
const TIMELESS = /\/(hp|condition|revise|status|add|place|hide|saving-throw|inflict|score|opening|revise-boss|revise-opening|revise-unit|morale|auto)$/;

// These may work out quick combat's table, which on a slow machine takes longer than a request is usually given.
const WORKS_OUT_ODDS = /^\/api\/(fight\/scale|draws)$|\/rooms\/\w+\/fight$/;
const patienceFor = (url) => (WORKS_OUT_ODDS.test(url) ? 300000 : undefined);

// These are pressed several times running, and each press counts.
const REPEATED = '[data-press="u"], [data-press="r"], [data-press="+"], [data-press="-"]';

export const dialog = document.getElementById("dialog");

let queue = Promise.resolve();
let mishaps = 0;
let previews = 0;

// After a refusal, whatever was typed ahead would land on the wrong question, so it is dropped.
export function enqueue(task, form) {
  const before = mishaps;
  queue = queue.then(async () => {
    try {
      if (before === mishaps) await task();
    } catch (error) {
      mishaps++;
      const box = (dialog.open ? dialog : form)?.querySelector("[role=alert]");
      if (box) box.textContent = error.message;
      else toast(error.message);
      if (error.status === STALE || error.status === 401) await refresh();
    }
  });
}

export async function command(url, body = {}, question = live.dataset.question, again = TIMELESS.test(url)) {
  const at = stamp();
  try {
    const options = { method: "POST", body: { ...body, question }, headers: { "X-Part": "live" }, patience: patienceFor(url) };
    show(await (await request(url, options)).text(), at, true);
  } catch (error) {
    if (error.status !== STALE || !again) throw error;
    await refresh();
    await command(url, body, live.dataset.question, false);
  }
}

function showGrant({ link }) {
  const anchor = Object.assign(document.createElement("a"), { href: link, target: "_blank", textContent: link });
  document.getElementById("grant").replaceChildren("This link is shown only once: ", anchor);
}

// The queue waits here, so that a second press cannot start a second fight while the next page loads.
function leave(url) {
  location.assign(url);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

async function obey(data, fields, question, form) {
  const body = (data.body || fields) && { ...JSON.parse(data.body ?? "{}"), ...fields };
  if (data.confirm && !confirm(data.confirm)) return;
  const method = data.delete ? "DELETE" : data.put ? "PUT" : data.patch ? "PATCH" : "POST";
  const url = data.delete ?? data.put ?? data.patch ?? data.post;
  if (url.startsWith("/api/fight/")) {
    await command(url, body, question);
  } else {
    if ("rolls" in data) body.ask = asksForMore(form);
    const response = await request(url, { method, body, patience: patienceFor(url) });
    const told = "tell" in data && !data.tell && (await response.json());
    if (told.asks) return askForRoll(form, told);
    if (data.go) return leave(data.go);
    if ("tell" in data) toast(data.tell || told.chronicle.join(" "), true);
    if ("grant" in data) showGrant(await response.json());
    await refresh();
  }
  dialog.close();
  if (live.querySelector("#prompt")) focusCursor();
}

export async function openDialog(url, first = "[autofocus]") {
  document.body.classList.add("waiting");
  dialog.innerHTML = await part(url).finally(() => document.body.classList.remove("waiting"));
  if (!dialog.open) dialog.showModal();
  dialog.querySelector(first)?.focus();
  dialog.dispatchEvent(new Event("filled"));
  dialog.querySelectorAll("[data-edits]").forEach(noteOpening);
}

export const openFigure = (who) => openDialog(`/part/figure?who=${encodeURIComponent(who)}`);

export function activate(button, question) {
  const data = button.dataset;
  if (data.figure) return openFigure(data.figure);
  if (data.dialog) return openDialog(data.dialog);
  return obey(data, undefined, question);
}

function isOutside({ clientX: x, clientY: y }) {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom;
}

let hasTypedSince = false;

// The second of a double click means nothing, on whatever button it lands, and whichever script that button has.
// A quick second tap after a field has changed is a press of its own.
function dropSecondClick(event) {
  const isSecond = event.detail > 1 && !hasTypedSince;
  hasTypedSince = false;
  const pressed = event.target === dialog ? dialog : event.target.closest("button");
  if (!isSecond || !pressed || pressed.matches(REPEATED)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function listen() {
  document.addEventListener("click", dropSecondClick, true);
  document.addEventListener("input", () => (hasTypedSince = true), true);
  // Neither the dialog's own scroll bar nor a drag that ends outside it is a click on the backdrop.
  let onBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => (onBackdrop = event.target === dialog && isOutside(event)));
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if ((event.target === dialog && onBackdrop) || button?.matches("[data-close]")) return dialog.close();
    if (button?.dataset.append) return appendFrom(button);
    // After the mouse has opened a crowd or changed the theme, Space must still roll.
    if (event.detail && event.target.closest("summary, #theme") && live.querySelector("#prompt")) focusCursor();
    if (!button || button.form || !button.matches("[data-post], [data-patch], [data-delete], [data-dialog], [data-figure]")) return;
    // A click means what the page showed when it was made.
    const [copy, question] = [button.cloneNode(), live.dataset.question];
    const answers = button.matches("#prompt [data-post]");
    enqueue(() => {
      if (answers) requireSeen(event.timeStamp);
      return activate(copy, copy.matches(REPEATED) ? undefined : question);
    });
  });
  document.addEventListener("submit", (event) => {
    if (event.defaultPrevented) return; // its page has a script of its own for it
    event.preventDefault();
    const form = event.target;
    const data = { ...form.dataset, ...event.submitter?.dataset };
    if (form.ariaBusy) return;
    if (isUnchanged(form)) return dialog.close();
    form.ariaBusy = "true";
    enqueue(async () => {
      await obey(data, recordOf(form), undefined, form);
      form.dispatchEvent(new Event("sent"));
    }, form);
    queue = queue.then(() => (form.ariaBusy = null));
  });
  dialog.addEventListener("input", ({ target, target: { form } }) => {
    if (!form?.dataset.preview || target.closest(".preview") || !form.checkValidity()) return;
    const own = ++previews;
    enqueue(async () => {
      if (own !== previews || form.ariaBusy) return; // a later key, or Enter, is waiting behind it
      form.querySelector(".preview").innerHTML = await part(form.dataset.preview, bodyOf(form));
    });
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form?.requestSubmit();
  });
  dialog.addEventListener("close", () => live.querySelector("#prompt") && focusCursor());
  live.addEventListener("shown", ({ detail }) => {
    if (detail.newTurn && dialog.querySelector("[data-this-turn]")) dialog.close();
  });
}
