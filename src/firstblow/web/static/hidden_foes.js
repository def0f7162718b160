// The preview's Hidden ticks. Each belongs to a foe, and follows it as the lines around it are typed.

const sameLine = (one, other) => one.name === other.name && one.count === other.count;
const sameKind = (one, other) => one.name === other.name;

// `atFirst` has the numbers of the rows that are ticked in the first preview.
export function followHiddenFoes(preview, atFirst = []) {
  let known = []; // the rows last shown, and ticked ones that have gone, as happens while a name is retyped
  const boxes = () => [...preview.querySelectorAll("[name=hidden]")];
  preview.addEventListener("filled", () => {
    const [fresh, placed] = [boxes(), new Set()];
    if (!fresh.length) return;
    for (const row of atFirst.splice(0)) if (fresh[row]) fresh[row].checked = true;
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
  return { any: () => atFirst.length > 0 || known.some((box) => box.checked), forget: () => (known = []) };
}
