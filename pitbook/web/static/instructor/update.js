/** Changes the page in place, so that focus, ticks and selected text outlive each poll. */

/**
 * Make an element's children like some fresh ones. A child with a `data-key` is matched by it, and
 * any other by its place. Listeners are not carried over, so listen on the parent.
 */
export function update(parent, children) {
  const focused = document.activeElement;
  const hadFocus = parent.contains(focused);
  updateChildren(parent, children);
  if (!hadFocus || document.activeElement === focused) return;
  const heir = focused.isConnected ? focused : parent.closest("section").querySelector("h2");
  heir.focus({ preventScroll: true });
}

function updateChildren(parent, children) {
  const old = new Map([...parent.childNodes].map((node, place) => [keyOf(node, place), node]));
  const kept = children.map((fresh, place) => {
    const match = old.get(keyOf(fresh, place));
    return match ? updateNode(match, fresh) : fresh;
  });
  const staying = new Set(kept);
  for (const node of [...parent.childNodes]) {
    if (!staying.has(node)) node.remove();
  }
  kept.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

function keyOf(node, place) {
  const key = node.dataset?.key;
  return key === undefined ? `place ${place} ${node.nodeName}` : `key ${key}`;
}

function updateNode(node, fresh) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== fresh.data) node.data = fresh.data;
    return node;
  }
  for (const name of node.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) === value) continue;
    // The content security policy allows a style to be set only through `style`.
    if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value);
  }
  updateChildren(node, [...fresh.childNodes]);
  return node;
}
