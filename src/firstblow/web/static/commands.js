// Sends what a button or a form says. Everything goes through one queue, so keys can be typed ahead.

import { bodyOf } from "./forms.js";
import { focusCursor, live, refresh, show, stamp, toast } from "./live.js";
import { request } from "./requests.js";

const STALE = 409;
// These mean the same whatever is being asked, so a player's roll arriving first is no reason to drop them.
const TIMELESS = /\/(hp|condition|revise|status|add|place|hide|save|morale|auto)$/;

export const dialog = document.getElementById("dialog");

let queue = Promise.resolve();
let mishaps = 0;

// After a refusal, whatever was typed ahead would land on the wrong question, so it is dropped.
export function enqueue(task, form) {
  const before = mishaps;
  queue = queue.then(async () => {
    try {
      if (before === mishaps) await task();
    } catch (error) {
      mishaps++;
      const box = dialog.open ? dialog.querySelector(".error") : form?.querySelector(":scope > .error");
      if (box) box.textContent = error.message;
      else toast(error.message);
      if (error.status === STALE || error.status === 401) await refresh();
    }
  });
}

export async function command(url, body = {}, question = live.dataset.question, again = TIMELESS.test(url)) {
  const at = stamp();
  try {
    const options = { method: "POST", body: { ...body, question }, headers: { Accept: "text/html" } };
    show(await (await request(url, options)).text(), at);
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

export async function obey(data, body, question) {
  if (data.confirm && !confirm(data.confirm)) return;
  const method = data.delete ? "DELETE" : data.put ? "PUT" : "POST";
  const url = data.delete ?? data.put ?? data.post;
  if (url.startsWith("/api/fight/")) {
    await command(url, body, question);
  } else {
    const response = await request(url, { method, body });
    if (data.go) return location.assign(data.go);
    if ("grant" in data) showGrant(await response.json());
    await refresh();
  }
  dialog.close();
  if (live.querySelector("#prompt")) focusCursor();
}

export async function openDialog(url) {
  dialog.innerHTML = await (await request(url)).text();
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[autofocus]")?.focus();
  dialog.dispatchEvent(new Event("filled"));
}

export function activate(button, question) {
  const data = button.dataset;
  if (data.figure) return openDialog(`/part/figure?who=${encodeURIComponent(data.figure)}`);
  if (data.dialog) return openDialog(data.dialog);
  return obey(data, data.body && JSON.parse(data.body), question);
}

export function listen() {
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (event.target === dialog || button?.matches("[data-close]")) return dialog.close();
    if (!button || button.form || !button.matches("[data-post], [data-delete], [data-dialog], [data-figure]")) return;
    // A click means what the page showed when it was made; the second of a double click means nothing.
    const [copy, question] = [button.cloneNode(), live.dataset.question];
    if (event.detail < 2 || button.matches("[data-press=u], [data-press=r]")) enqueue(() => activate(copy, question));
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    const data = { ...form.dataset, ...event.submitter?.dataset };
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    enqueue(async () => {
      await obey(data, bodyOf(form));
      if ("reset" in data) form.reset();
    }, form);
    queue = queue.then(() => (form.ariaBusy = null));
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form?.requestSubmit();
  });
  dialog.addEventListener("close", () => live.querySelector("#prompt") && focusCursor());
  live.addEventListener("shown", ({ detail }) => {
    if (detail.newTurn && dialog.querySelector("[data-this-turn]")) dialog.close();
  });
}
