// The Party page's forms.

import { dialog } from "./commands.js";

// One who has no class is of level 0, and one who takes a class is of level 1 at least.
function followClass({ target }) {
  const level = target.name === "character_class" && target.form.elements.level;
  if (!level || !target.selectedOptions) return; // the class of one who is to be rolled is typed
  if ("classless" in target.selectedOptions[0].dataset) level.value = 0;
  else if (level.value === "0") level.value = 1;
}

export function listenAtParty() {
  dialog.addEventListener("change", followClass);
}
