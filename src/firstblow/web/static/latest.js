// A box that follows what is being typed. It waits for a pause, and shows only the answer to the latest question.

const PAUSE_MS = 150;

export function showingLatest(box) {
  let [timer, asked] = [0, 0];
  async function show(own, ask) {
    try {
      const html = await ask();
      if (own !== asked) return;
      box.innerHTML = html;
      box.dispatchEvent(new Event("filled"));
    } catch ({ message: textContent }) {
      if (own === asked) box.replaceChildren(Object.assign(document.createElement("p"), { className: "error", textContent }));
    }
  }
  return (ask, pause = PAUSE_MS) => {
    clearTimeout(timer);
    if (pause) timer = setTimeout(show, pause, ++asked, ask);
    else return show(++asked, ask);
  };
}
