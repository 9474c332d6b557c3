/** Small pieces that several panels are made of. */

import { element } from "/static/phone/dom.js";

/** The element that has an id. */
export function byId(id) {
  return document.getElementById(id);
}

/** A bar that is filled to a percentage. The figure is always given in words beside it. */
export function bar(percentage) {
  const node = element("span", { class: "bar" });
  node.style.setProperty("--share", `${percentage}%`);
  return node;
}

/** How an exam stands, such as "passed". */
export function stateBadge(state) {
  return element("span", { class: "state", "data-state": state }, state);
}

/** A link to an exam's record as a PDF. */
export function recordLink(attempt, name) {
  const attributes = { class: "link", href: `records/${attempt}.pdf`, target: "_blank" };
  return element("a", { ...attributes, "aria-label": `PDF for ${name}` }, "PDF");
}

/** Call `handle(dataset)` when a button of one `data-action` is pressed anywhere in a parent. */
export function onAction(parent, action, handle) {
  parent.addEventListener("click", (event) => {
    const button = event.target.closest(`[data-action="${action}"]`);
    // The first click of a double click may have moved another row under the pointer.
    if (button && event.detail < 2) handle({ ...button.dataset });
  });
}
