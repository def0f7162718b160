// The preview of a new fight's foes as they are typed or pasted, and then the scale that suits them.

import { bodyOf, byId, showFieldsFor } from "./forms.js";
import { showingLatest } from "./latest.js";
import { part } from "./requests.js";

const THINKING_MS = 650; // of quiet, before the fight is played many times over
const WATCHED = ["foes", "allies", "rules", "scale", "party", "openings", "needs", "ac"];

export function listenAtSetup() {
  const [form, ownPack, preview, hint] = ["setup", "own-pack", "preview", "suggestion"].map(byId);
  if (!form) return;
  const [showPreview, showHint] = [preview, hint].map(showingLatest);
  const ask = (name) => () => (form.elements.foes.value.trim() ? part(`/part/${name}`, bodyOf(form)) : "");
  const update = () => {
    ownPack.hidden = ownPack.disabled = form.querySelector("select[name=rules]").value !== "";
    showFieldsFor(form, form.elements.scale.value);
    form.querySelector("[role=alert]").textContent = hint.textContent = "";
    showPreview(ask("preview"));
    showHint(ask("suggestion"), THINKING_MS);
  };
  if (form.elements.foes.value) update();
  form.addEventListener("input", ({ target }) => WATCHED.includes(target.name) && update());
  form.addEventListener("reset", () => setTimeout(update)); // the fields are put back only after this event
  hint.addEventListener("click", ({ target }) => {
    if (!target.dataset.scale) return;
    form.elements.scale.value = target.dataset.scale;
    update();
  });
}
