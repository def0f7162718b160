// A form with data-rolls asks for each roll in turn for as long as dice are typed. An empty field leaves the rest to the program.

const fieldsOf = (form) => [...form.querySelectorAll("[name=dice]")];

export const asksForMore = (form) => fieldsOf(form).at(-1).value !== "";

export function askForRoll(form, { chronicle, asks }) {
  const label = fieldsOf(form).at(-1).closest("label");
  const next = label.cloneNode(true);
  const field = Object.assign(next.lastChild, { value: "", placeholder: "or leave it, and press the button" });
  const soFar = form.querySelector(".so-far") ?? Object.assign(document.createElement("p"), { className: "muted so-far" });
  soFar.textContent = chronicle.join(" ");
  next.firstChild.textContent = `${asks} `;
  label.after(soFar, next);
  field.focus();
  // An Enter too many must not have the program roll.
  field.addEventListener("keydown", (event) => event.key === "Enter" && !field.value && event.preventDefault());
  // What is asked here may not follow from a die that has been corrected.
  form.addEventListener("input", ({ target }) => {
    if (target.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING) [next, soFar].forEach((each) => each.remove());
  });
}
