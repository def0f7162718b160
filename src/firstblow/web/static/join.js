import { bodyOf } from "./forms.js";
import { request } from "./requests.js";

const form = document.querySelector("form");
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return; // a second tap would take a second seat
  form.ariaBusy = "true";
  try {
    await request(form.dataset.post, { method: "POST", body: bodyOf(form) });
    location.replace(form.dataset.go);
  } catch (error) {
    form.querySelector(".error").textContent = error.message;
    form.ariaBusy = null;
  }
});
