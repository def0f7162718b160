// The Adventure page: takes a dropped module, keeps the rooms rated, sends corrections, and runs the delve.

import { dialog, enqueue } from "./commands.js";
import { bodyOf, byId } from "./forms.js";
import { download, showingProgress } from "./lab.js";
import { live, refresh } from "./live.js";
import { part, request } from "./requests.js";

const PATIENCE_MS = 24 * 3600 * 1000;
const FIRST_LOOK = 40; // trials, for figures to show while the rest are played
const SEED = 1; // so that a room's figures move only when something has changed

const page = () => byId("adventure");
const post = (name, body) => part(`/part/adventure/${page().dataset.id}/${name}`, body, PATIENCE_MS);

async function attempt(box, task) {
  box.textContent = "";
  await task().catch((error) => (box.textContent = error.message));
}

async function bringIn(file) {
  const form = byId("module");
  const [status, rules] = [form.querySelector("[role=status]"), form.elements.rules];
  if (!file || status.textContent) return;
  status.textContent = `Reading ${file.name}…`;
  await attempt(form.querySelector("[role=alert]"), async () => {
    const query = new URLSearchParams({ name: file.name, rules: rules.selectedOptions[0].defaultSelected ? "" : rules.value });
    const response = await request(`/api/adventures/import?${query}`, { method: "POST", body: file, patience: PATIENCE_MS });
    location.assign(`/adventure?id=${(await response.json()).id}&tab=check`);
  });
  status.textContent = form.querySelector("[type=file]").value = "";
  form.scrollIntoView({ block: "nearest" });
}

function listenForFiles() {
  byId("module").querySelector("[type=file]").addEventListener("change", ({ target }) => bringIn(target.files[0]));
  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      page().classList.toggle("dropping", name === "dragover");
      if (name === "drop") bringIn(event.dataTransfer.files[0]);
    });
  }
}

let rated; // how the party and the rooms stood when they were last rated

function showDangers(html, isRough) {
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  const found = new Map([...holder.content.children].map((each) => [each.dataset.danger, each.innerHTML]));
  for (const each of live.querySelectorAll(".danger")) {
    each.innerHTML = found.get(each.dataset.danger) ?? "";
    each.classList.toggle("rough", isRough);
  }
}

function rateRooms() {
  const { stand } = page().dataset;
  if (stand === rated || document.hidden || !live.querySelector(".danger")) return;
  rated = stand;
  live.querySelectorAll(".danger").forEach((each) => each.classList.add("rough"));
  attempt(byId("unrated"), async () => {
    for (const trials of [FIRST_LOOK, undefined]) {
      const html = await post("dangers", { trials, seed: SEED });
      if (stand !== rated) return;
      showDangers(html, trials === FIRST_LOOK);
    }
  });
}

// What was typed stays in its field, marked, until it is taken.
function correct({ target: field }) {
  const url = field.closest("[data-corrects]")?.dataset.corrects;
  if (!url) return;
  const ticked = [...field.closest("[data-corrects]").querySelectorAll("input:checked")].map((each) => each.value);
  const body = { [field.name]: field.type === "checkbox" ? ticked : field.value };
  enqueue(async () => {
    field.ariaInvalid = "true";
    await request(url, { method: "PATCH", body });
    field.ariaInvalid = null;
    await refresh();
    for (const each of field.closest("[data-corrects]").querySelectorAll("input")) {
      if (each !== document.activeElement) each.value = each.defaultValue;
    }
  });
}

// So that neither that die nor one more Enter makes a second wandering check.
function putDieAway({ target: form }) {
  if (!form.elements.die) return;
  form.reset();
  form.elements.die.blur();
}

function listenAtDelve(form) {
  const [box, findings] = [form.querySelector("[role=alert]"), byId("findings")];
  let [shown, studies, stopped] = [undefined, 0, 0];
  const study = (tool) => {
    const [own, body] = [++studies, bodyOf(form)];
    const looks = tool === "delve" && !body.trials ? [{ trials: FIRST_LOOK }, {}] : [{}];
    return showingProgress(async () => {
      for (const look of looks) {
        const html = await post(tool, { ...body, ...look });
        if (own !== studies) return;
        [shown, findings.innerHTML] = [body, html];
        if (own === stopped) return; // or a stop during the first look would begin the long one
      }
    });
  };
  const read = async (trial) => {
    const { seed } = findings.querySelector("[data-seed]").dataset;
    dialog.innerHTML = await post("replay", { rooms: shown.rooms, turn_back: shown.turn_back, seed, trial });
    dialog.showModal();
    dialog.scrollTop = 0;
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(box, () => study(event.submitter?.value ?? "delve"));
  });
  byId("stop").addEventListener("click", () => {
    stopped = studies;
    attempt(box, () => part("/part/lab/stop", {}));
  });
  findings.addEventListener("click", ({ target }) => {
    if (target.dataset.trial) attempt(box, () => read(target.dataset.trial));
    if (target.dataset.file) download(target.dataset);
  });
  findings.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target.id === "trial" && target.value) attempt(box, () => read(target.value));
  });
  attempt(box, () => study("delve"));
}

export function listenAtAdventure() {
  if (!page()) return;
  listenForFiles();
  live.addEventListener("change", correct);
  live.addEventListener("shown", rateRooms);
  live.addEventListener("sent", putDieAway, true);
  if (byId("delving")) listenAtDelve(byId("delving"));
  rateRooms();
}
