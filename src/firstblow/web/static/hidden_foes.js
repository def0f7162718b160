// The preview's Hidden ticks. Each belongs to a foe, and follows it as the lines around it are typed.

const sameLine = (one, other) => one.name === other.name && one.count === other.count;
const sameKind = (one, other) => one.name === other.name;

export function followHiddenFoes(preview) {
  let known = []; // the rows last shown, and ticked ones that have gone, as happens while a name is retyped
  const boxes = () => [...preview.querySelectorAll("[name=hidden]")];
  preview.addEventListener("filled", () => {
    const [fresh, placed] = [boxes(), new Set()];
    if (!fresh.length) return;
    for (const alike of [sameLine, sameKind]) {
      for (const box of fresh.filter((each) => !placed.has(each))) {
        const at = known.findIndex((old) => alike(old.dataset, box.dataset));
        if (at < 0) continue;
        box.checked = known.splice(at, 1)[0].checked;
        placed.add(box);
      }
    }
    known = [...fresh, ...known.filter((old) => old.checked)];
  });
  return { any: () => known.some((box) => box.checked), forget: () => (known = []) };
}
