/**
 * Make an element. A child is a node, text or a list of them; null and false are left out.
 * A function is a listener (`onclick`). An attribute that is null or false is left out, and
 * one that is true is empty, but for `aria-` attributes, which spell out true and false.
 */
export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") {
      node.addEventListener(name.slice(2).toLowerCase(), value);
    } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
      node.toggleAttribute(name, value);
    } else {
      node.setAttribute(name, value);
    }
  }
  node.append(...children.flat(Infinity).filter((child) => (child ?? false) !== false));
  return node;
}

/** Make an element of a drawing. */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter(Boolean));
  return node;
}

/** Add a style sheet. The promise fails if it is lost on its way, so nothing is drawn without it. */
export function loadStyles(href) {
  return new Promise((onload, onerror) => {
    document.head.append(element("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/** Have a screen reader say something that is not given the focus. */
export function announce(text) {
  document.getElementById("announcer").replaceChildren(element("p", {}, text));
}
