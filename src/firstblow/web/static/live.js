// Keeps the page in step with the table: the socket says when, and the page fetches what.

import { morph } from "./morph.js";
import { Refused, request } from "./requests.js";
import { withoutOldRows } from "./rows.js";

const SEAT_REVOKED = 4401;
const RETRY_MS = 1000;
const TOAST_MS = 6000;
const GLANCE_MS = 600;

export const live = document.getElementById("live");
export const cursor = () => document.getElementById("cursor");

let socket;
let shownAt = 0; // an answer that was asked for before this may be older than what is shown
let clock = 0;
let toastTimer;
let heardAt = 0; // when a new question last came that was not the reply to a command

export const stamp = () => ++clock;

export function toast(text, isNews = false) {
  const box = document.getElementById("toast");
  box.textContent = text;
  box.classList.toggle("news", isNews);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (box.textContent = ""), TOAST_MS);
}

export function focusCursor() {
  // On a phone, focusing the field would throw the keyboard over the buttons.
  const keyboard = document.body.dataset.seat === "referee" || matchMedia("(pointer: fine)").matches;
  if (keyboard && !document.querySelector("dialog[open], #damage:not([hidden])")) cursor()?.focus({ preventScroll: true });
}

const logLines = () => [...live.querySelectorAll("#log li")].map((line) => line.textContent);

function speak(before, newTurn) {
  const after = logLines();
  const kept = (count) => before.slice(-count).every((line, index) => line === after[index]);
  let overlap = Math.min(before.length, after.length);
  while (overlap && !kept(overlap)) overlap--;
  const news = overlap || !before.length ? after.slice(overlap) : after.slice(-3);
  const asked = newTurn ? document.getElementById("asked")?.textContent : "";
  if (news.length || asked) document.getElementById("spoken").textContent = [...news, asked].join(" ");
}

// The log is a window that slides. With its old lines dropped first, those that stay are not laid out again.
function slideLog(before, fresh) {
  const after = [...fresh.querySelectorAll("#log li")].map((line) => line.textContent);
  const gone = before.findIndex((_, from) => before.slice(from).every((line, index) => line === after[index]));
  [...live.querySelectorAll("#log li")].slice(0, Math.max(0, gone)).forEach((line) => line.remove());
}

function showOdds({ dataset: { mark, revision }, firstElementChild }) {
  if (mark !== live.dataset.mark || Number(revision) < Number(live.dataset.revision)) return;
  morph(document.getElementById("odds"), firstElementChild);
  live.dataset.revision = revision;
}

// Somebody else has changed the question, unless the socket only told of this page's command before its reply came.
function noteWhoChanged(newTurn, isReply, askedAt) {
  if (!isReply && newTurn && cursor()) [heardAt, live.readAt] = [stamp(), performance.now() + GLANCE_MS];
  if (isReply && !newTurn && heardAt > askedAt) live.readAt = 0;
}

// What was pressed before the new question could be read was meant for the old one. So is the rest of such a number.
export function requireSeen(pressedAt, mayGoOn = false) {
  if (pressedAt >= (live.readAt ?? 0)) return;
  if (mayGoOn) live.readAt = Math.max(live.readAt, pressedAt + GLANCE_MS);
  throw new Refused("somebody else has just changed the question, so that was not entered");
}

export function show(html, at, isReply = false) {
  const holder = document.createElement("template");
  const [lean, settle] = withoutOldRows(html);
  holder.innerHTML = lean;
  const fresh = holder.content.firstElementChild;
  if ("odds" in fresh.dataset) return showOdds(fresh);
  if (fresh.dataset.notes) toast(fresh.dataset.notes);
  if (at < shownAt && Number(fresh.dataset.revision) < Number(live.dataset.revision)) return;
  shownAt = stamp();
  const [before, newTurn] = [logLines(), fresh.dataset.turn !== live.dataset.turn];
  noteWhoChanged(newTurn, isReply, at);
  const inPrompt = document.activeElement.closest("#prompt");
  const typed = cursor()?.matches(".dice") && cursor().value;
  slideLog(before, fresh);
  morph(live, fresh);
  settle();
  if (newTurn && typed) toast(`The roll has changed, so the ${typed} that you typed was not entered.`);
  if (newTurn && cursor()?.matches(".dice")) cursor().value = "";
  if (newTurn && cursor()) live.querySelector(".hand #prompt")?.scrollIntoView({ block: "nearest" });
  if (document.activeElement === document.body || (newTurn && inPrompt)) {
    if (live.querySelector("#prompt")) focusCursor();
  }
  speak(before, newTurn);
  live.dispatchEvent(new CustomEvent("shown", { detail: { newTurn } }));
}

export async function refresh() {
  const [at, own] = [stamp(), socket];
  try {
    show(await (await request(location.pathname + location.search, { headers: { "X-Part": live.dataset.mark ?? "live" } })).text(), at);
  } catch (error) {
    if (error.status === 401) location.reload();
    if (error.status === 0) own.close(); // which says so, and tries again
  }
}

function connect() {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const own = (socket = new WebSocket(`${scheme}://${location.host}/api/socket?seat=${document.body.dataset.seat}`));
  let first = true; // revisions start again with the server, so the first one proves nothing
  own.onmessage = (event) => {
    document.getElementById("offline").hidden = true;
    if (first || JSON.parse(event.data).revision > Number(live.dataset.revision)) refresh();
    first = false;
  };
  own.onclose = (event) => {
    if (own !== socket) return;
    if (event.code === SEAT_REVOKED) location.reload();
    document.getElementById("offline").hidden = false;
    setTimeout(() => own === socket && wake(), RETRY_MS);
  };
}

// A phone that has slept may hold a socket that is dead without knowing it.
function wake() {
  const old = socket;
  connect();
  old?.close();
  if (old) refresh();
}

export function follow() {
  wake();
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  addEventListener("offline", () => (document.getElementById("offline").hidden = false));
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
}
