// Dice that were rolled at the table serve one draw.

import { byId } from "./forms.js";

export function listenAtDraws() {
  const form = byId("drawing");
  if (!form) return;
  const { dice, ask } = form.elements;
  // While a draw waits for its next roll, Enter goes on with it.
  let waiting;
  form.addEventListener("submit", ({ submitter }) => {
    waiting = ask.checked ? submitter : null;
    if (!waiting) return;
    dice.value = `${dice.value.trim()} `.trimStart();
    dice.focus();
  });
  dice.addEventListener("keydown", ({ key }) => key === "Enter" && waiting && form.requestSubmit(waiting));
  form.addEventListener("sent", () => {
    waiting = null;
    dice.value = form.querySelector("[role=alert]").textContent = "";
    byId("chronicle").scrollIntoView({ block: "nearest" });
  });
}
