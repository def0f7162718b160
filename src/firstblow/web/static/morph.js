// Makes the page like a fresh copy by touching only what differs, so focus, typing and open rows are left alone.

function copyAttributes(old, fresh) {
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
}

const alike = (old, fresh) => old.nodeName === fresh.nodeName && old.id === fresh.id;

function counterpart(from, fresh) {
  if (!fresh.id) return from && alike(from, fresh) ? from : null;
  while (from && !alike(from, fresh)) from = from.nextSibling;
  return from;
}

export function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  if ("keep" in old.dataset || "same" in fresh.dataset) return;
  copyAttributes(old, fresh);
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const match = counterpart(next, child);
    if (!match) {
      old.insertBefore(child, next);
      continue;
    }
    removeUpTo(next, match);
    morph(match, child);
    next = match.nextSibling;
  }
  removeUpTo(next, null);
}

function removeUpTo(node, end) {
  while (node !== end) {
    const after = node.nextSibling;
    node.remove();
    node = after;
  }
}
