// Nobody scrolls a shared screen, so its type shrinks until every figure is in sight.

import { live } from "./live.js";

function fit() {
  const roster = live.querySelector(".stage .roster");
  for (let percent = 100; roster && percent >= 50; percent -= 5) {
    document.documentElement.style.setProperty("--fit", percent / 100);
    if (roster.scrollHeight <= roster.clientHeight) return;
  }
}

export function fitTheStage() {
  live.addEventListener("shown", fit);
  addEventListener("resize", fit);
  fit();
}
