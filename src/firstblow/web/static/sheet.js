// Shrinks the sheet until it fits one page of A4 or Letter, in two columns if it must.

const PAGE_PX = (250 / 25.4) * 96;
const sheet = document.querySelector("main");

function fits(from, to) {
  for (let points = from; points >= to; points -= 0.25) {
    sheet.style.fontSize = `${points}pt`;
    if (sheet.offsetHeight <= PAGE_PX && sheet.scrollWidth <= sheet.clientWidth + 1) return true;
  }
  return false;
}

if (!fits(9.5, 6.5)) {
  sheet.classList.add("dense");
  fits(7, 4);
}
document.getElementById("print").addEventListener("click", () => print());
