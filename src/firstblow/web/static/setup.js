// The preview of a new fight's foes, as they are typed or pasted.

import { bodyOf } from "./forms.js";
import { request } from "./requests.js";

const PAUSE_MS = 150;
let timer;
let previews = 0;

async function preview(form) {
  const own = ++previews;
  const body = bodyOf(form);
  const box = document.getElementById("preview");
  form.querySelector(":scope > .error").textContent = "";
  try {
    const html = body.foes?.trim() ? await (await request("/part/preview", { method: "POST", body })).text() : "";
    if (own === previews) box.innerHTML = html;
  } catch (error) {
    if (own === previews) box.textContent = error.message;
  }
}

export function listenAtSetup() {
  const form = document.getElementById("setup");
  const later = ({ target }) => {
    if (target !== form && !["foes", "rules"].includes(target.name)) return;
    const own = document.getElementById("own-pack");
    own.hidden = own.disabled = target === form || form.querySelector("select[name=rules]").value !== "";
    clearTimeout(timer);
    timer = setTimeout(() => preview(form), PAUSE_MS);
  };
  form?.addEventListener("input", later);
  form?.addEventListener("reset", later);
}
