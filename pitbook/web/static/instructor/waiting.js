/** The panel of those who are waiting to be let in. */

import { announce, element } from "/static/phone/dom.js";
import { byId, onAction } from "./parts.js";
import { update } from "./update.js";

let shown = [];

/** Make its buttons work. `act(action, details)` asks the server. */
export function setUpWaiting(act) {
  onAction(byId("waiting"), "let-in", ({ id }) => act("let-in", { ids: [id] }));
  onAction(byId("waiting"), "refuse", ({ id }) => act("refuse", { id }));
  // Only those on the screen, and no one who has asked since.
  byId("let-all-in").addEventListener("click", () => {
    act("let-in", { ids: shown.map((request) => request.id) });
  });
}

/** Show the requests, and have a screen reader say any new ones. */
export function showWaiting(requests) {
  const fresh = requests.filter((request) => !shown.some((old) => old.id === request.id));
  if (fresh.length) announce(`Waiting: ${fresh.map((request) => request.name).join(", ")}`);
  shown = requests;
  update(byId("waiting-list"), requests.map(row));
  const panel = byId("waiting");
  const isEmpty = requests.length === 0;
  if (isEmpty && panel.contains(document.activeElement)) byId("class-title").focus();
  panel.hidden = isEmpty;
}

function row({ id, name, note }) {
  const button = (action, label) => {
    const attributes = { class: "button", "data-action": action, "data-id": id };
    return element("button", { ...attributes, "aria-label": `${label}: ${name}` }, label);
  };
  const who = element("span", {}, element("b", {}, element("bdi", {}, name)), " ", element("small", {}, note));
  return element("li", { "data-key": id }, who, button("let-in", "Let in"), button("refuse", "Refuse"));
}
