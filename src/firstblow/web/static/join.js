import { bodyOf } from "./forms.js";
import { request } from "./requests.js";

const form = document.querySelector("form");
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await request(form.dataset.post, { method: "POST", body: bodyOf(form) });
    location.replace(form.dataset.go);
  } catch (error) {
    form.querySelector(".error").textContent = error.message;
  }
});
