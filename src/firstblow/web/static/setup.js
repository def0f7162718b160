// The preview of a new fight's foes as they are typed or pasted, and then the scale that suits them.

import { bodyOf, showFieldsFor } from "./forms.js";
import { request } from "./requests.js";

const PAUSE_MS = 150;
const THINKING_MS = 500; // more, before the fight is played many times over
const WATCHED = ["foes", "allies", "rules", "scale", "party", "openings", "needs", "ac"];
let timer;
let previews = 0;

const part = async (name, body) => (await request(`/part/${name}`, { method: "POST", body })).text();

async function preview(form) {
  const own = ++previews;
  const body = bodyOf(form);
  const [box, hint] = [document.getElementById("preview"), document.getElementById("suggestion")];
  form.querySelector(":scope > .error").textContent = "";
  try {
    const html = body.foes?.trim() ? await part("preview", body) : "";
    if (own !== previews) return;
    [box.innerHTML, hint.innerHTML] = [html, ""];
    await new Promise((resolve) => setTimeout(resolve, THINKING_MS));
    const suggestion = own === previews && box.querySelector("table") ? await part("suggestion", body) : "";
    if (own === previews) hint.innerHTML = suggestion;
  } catch (error) {
    if (own === previews) box.textContent = error.message;
  }
}

export function listenAtSetup() {
  const form = document.getElementById("setup");
  const later = ({ target }) => {
    if (target !== form && !WATCHED.includes(target.name)) return;
    const own = document.getElementById("own-pack");
    own.hidden = own.disabled = target === form || form.querySelector("select[name=rules]").value !== "";
    showFieldsFor(form, target === form ? "tactical" : form.elements.scale.value);
    clearTimeout(timer);
    timer = setTimeout(() => preview(form), PAUSE_MS);
  };
  if (form?.elements.foes.value) later({ target: form.elements.foes });
  form?.addEventListener("input", later);
  form?.addEventListener("reset", later);
  form?.addEventListener("click", ({ target }) => {
    if (!target.dataset.scale) return;
    form.elements.scale.value = target.dataset.scale;
    later({ target: form.elements.scale });
  });
}
