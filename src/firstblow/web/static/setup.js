// The preview of a new fight's foes as they are typed or pasted, and then the scale that suits them.

import { enqueue } from "./commands.js";
import { bodyOf, byId, fill, showFieldsFor } from "./forms.js";
import { followHiddenFoes } from "./hidden_foes.js";
import { showingLatest } from "./latest.js";
import { part } from "./requests.js";

const THINKING_MS = 650; // of quiet, before the fight is played many times over
const WATCHED = ["foes", "allies", "ground", "holding", "rules", "scale", "party", "openings", "needs", "ac", "width", "optional_rules", "by_the_head", "men_at_arms"];
// These are of one encounter. The rest are the table's ways, and stay for the next that is prepared.
const CLEARED = { foes: "", title: "", allies: "", ground: "", holding: "nobody", openings: "", needs: "", distance: "", width: "", surprise: "nobody", scale: "tactical" };

export function listenAtSetup() {
  const [form, ownPack, preview, hint] = ["setup", "own-pack", "preview", "suggestion"].map(byId);
  if (!form) return;
  const [showPreview, showHint] = [preview, hint].map(showingLatest);
  const typed = JSON.parse(form.dataset.typed ?? "{}");
  fill(form, typed);
  const hidden = followHiddenFoes(preview, typed.hidden);
  const ask = (name) => () => (form.elements.foes.value.trim() ? part(`/part/${name}`, bodyOf(form)) : "");
  const update = () => {
    ownPack.hidden = ownPack.disabled = form.querySelector("select[name=rules]").value !== "";
    showFieldsFor(form, form.elements.scale.value);
    form.querySelector("[role=alert]").textContent = hint.textContent = "";
    showPreview(ask("preview"));
    showHint(ask("suggestion"), THINKING_MS);
  };
  if (form.elements.foes.value || form.dataset.typed) update();
  // As these grow, they would push the field in hand under the Start bar.
  const growth = new ResizeObserver(() => form.querySelector(":focus:not(.foot *)")?.scrollIntoView({ block: "nearest" }));
  [preview, hint].forEach((each) => growth.observe(each));
  const offered = byId("optional-rules");
  const showOffered = showingLatest(offered);
  // First, so that no preview is asked for with the ticks of another pack.
  form.addEventListener("input", ({ target }) => {
    if (target.name !== "rules") return;
    offered.replaceChildren();
    showOffered(() => part("/part/optional-rules", { rules: bodyOf(form).rules }));
  });
  form.addEventListener("input", ({ target }) => WATCHED.includes(target.name) && update());
  // The ticks are sent as numbers of rows, so the rows must be those of the text as it now is.
  form.addEventListener("submit", () => hidden.any() && enqueue(() => showPreview(ask("preview"), 0)));
  form.addEventListener("sent", () => {
    Object.entries(CLEARED).forEach(([name, value]) => (form.elements[name].value = value));
    form.elements.by_the_head.checked = form.elements.take_alive.checked = false;
    hidden.forget();
    preview.replaceChildren();
    update();
  });
  hint.addEventListener("click", ({ target }) => {
    if (!target.dataset.scale) return;
    form.elements.scale.value = target.dataset.scale;
    form.elements.by_the_head.checked = target.dataset.scale === "mass"; // as they were typed
    update();
  });
}
