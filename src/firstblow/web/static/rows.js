// Figures' rows are most of a page, and a key changes one or two. Those that are as they were are not parsed again.

const ROW = /<li id="(figure-[^"]*)"[^]*?<\/li>/g;

let shown = new Map();

// Returns the page with a stand-in for each such row, and what to call once it has been shown.
export function withoutOldRows(html) {
  const [rows, spared] = [new Map(), new Map()];
  const lean = html.replace(ROW, (row, id) => {
    rows.set(id, row);
    const element = shown.get(id) === row && document.getElementById(id);
    if (!element) return row;
    spared.set(id, element);
    return `<li id="${id}" data-same></li>`;
  });
  const settle = () => {
    shown = rows;
    // A stand-in is left on the page only where its row has moved.
    document.querySelectorAll("[data-same]").forEach((each) => each.replaceWith(spared.get(each.id)));
  };
  return [lean, settle];
}
