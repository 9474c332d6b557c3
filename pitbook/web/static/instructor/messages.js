/** What the page tells the instructor, and what it asks before a step that cannot be undone. */

import { element } from "/static/phone/dom.js";
import { byId } from "./parts.js";

const NOTICE_MILLIS = 6000;

/** Show what came of an action. Problems stay until they are closed. */
export function showNotice({ done = [], problems = [] }) {
  const lines = [...done, ...problems].map((sentence) => element("p", {}, sentence));
  const notice = element("div", {}, element("div", {}, lines));
  if (problems.length) {
    notice.className = "problem";
    notice.append(element("button", { class: "link", onclick: () => notice.remove() }, "Close"));
  } else {
    setTimeout(() => notice.remove(), NOTICE_MILLIS);
  }
  byId("notice").replaceChildren(notice);
}

/** Ask in a dialog, and give a promise of whether the instructor agreed. */
export function confirmed(title, text, yes) {
  const dialog = byId("confirm");
  byId("confirm-title").textContent = title;
  byId("confirm-text").textContent = text;
  byId("confirm-yes").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    // The event comes late, so that of an earlier question may arrive while this one is open.
    dialog.onclose = () => {
      if (!dialog.open) {
        resolve(dialog.returnValue === "yes");
      }
    };
  });
}
