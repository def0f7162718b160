// What is typed in a field takes the place of what it offered, and never joins it.

// These hold lists, which people add to.
const GROWING = "[data-split], [data-grows]";

const typedIn = new WeakSet();
const isAsOffered = (field) => !typedIn.has(field) && [field.defaultValue, field.dataset.suggested].includes(field.value);

export function selectDefaults() {
  document.addEventListener("focusin", ({ target }) => {
    if (target.matches(`input:not(${GROWING})`) && isAsOffered(target)) target.select();
  });
  // A second click drops the selection. In words that places the caret, but nobody means to add a digit to a default.
  document.addEventListener("beforeinput", ({ target, inputType }) => {
    if (target.type === "number" && inputType === "insertText" && isAsOffered(target)) target.value = "";
  });
  document.addEventListener("input", ({ target }) => typedIn.add(target));
}
