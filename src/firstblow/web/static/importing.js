// The library's page: a paste or a file is previewed as it changes, and the shelves are searched as one types.

import { bodyOf } from "./forms.js";
import { request } from "./requests.js";

const PAUSE_MS = 200;
const PATIENCE_MS = 120000; // for a whole bestiary

// Only the answer to the latest question is shown.
function latest(box, ask) {
  let [timer, asked] = [0, 0];
  return () => {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const own = ++asked;
      try {
        const html = await ask();
        if (own === asked) box().innerHTML = html;
      } catch (error) {
        if (own === asked) box().textContent = error.message;
      }
    }, PAUSE_MS);
  };
}

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("That file cannot be read."));
    reader.readAsDataURL(file);
  });
}

export function listenAtLibrary() {
  const [form, search] = [document.getElementById("import"), document.getElementById("search")];
  if (!form) return;
  const box = () => form.querySelector(".preview");
  const read = async (keep) => {
    const [file] = form.querySelector("[type=file]").files;
    const body = { ...bodyOf(form), keep, ...(file && { file: await encoded(file) }) };
    if (!file && !body.text?.trim()) return "";
    return (await request("/part/import", { method: "POST", body, patience: PATIENCE_MS })).text();
  };
  const find = latest(
    () => document.getElementById("found"),
    async () => (await request(`/part/library?words=${encodeURIComponent(search.value)}`)).text(),
  );
  form.addEventListener("input", ({ target }) => {
    if (target.name === "text") form.querySelector("[type=file]").value = "";
  });
  form.addEventListener("input", latest(box, read));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    event.stopPropagation();
    latest(box, () => read(event.submitter?.value ?? "library").finally(find))();
  });
  search.addEventListener("input", find);
  document.getElementById("live").addEventListener("shown", find);
}
