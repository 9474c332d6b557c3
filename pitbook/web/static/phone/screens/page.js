// The parts that every screen but a question is made of.

import { element } from "../dom.js";

/** A button. `action` names it for the focus and for tests. */
export function button(action, label, onclick, look = "") {
  const attributes = { type: "button", id: `do-${action}`, class: `button ${look}`, onclick };
  return element("button", attributes, label);
}

/** A screen's title, which takes the focus when the screen arrives. */
export function heading(text) {
  return element("h1", { tabindex: -1 }, text);
}

/** The house's chip over a title and some lines. */
export function crest(title, ...lines) {
  const chip = element("img", { src: "/static/phone/icon.svg", alt: "" });
  return element("div", { class: "crest" }, chip, heading(title), paragraphs(lines));
}

/** A paragraph for each sentence. */
export function paragraphs(sentences) {
  return sentences.map((sentence) => element("p", {}, sentence));
}

/** A part that scrolls by itself, by thumb or by keyboard. */
export function scroller(label, ...children) {
  return element("section", { class: "scroller", tabindex: 0, "aria-label": label }, children);
}

/** Fill the root with a bar, a body, and a dock whose last control is the main one. */
export function showPage(root, { bar, body, dock }) {
  const part = (name, children) => children && element("div", { class: `page-${name}` }, children);
  const parts = [part("bar", bar), part("body", body), part("dock", dock)];
  root.append(element("div", { class: "page" }, parts));
}

/** Raise a sheet over the screen. Escape, a tap outside it or its last button closes it. */
export function showSheet(title, body, closeLabel, ...buttons) {
  const close = button("close", closeLabel, () => sheet.close(), "primary");
  const sheet = element(
    "dialog",
    {
      class: "sheet",
      "aria-label": title,
      onclose: () => sheet.remove(),
      onclick: (event) => event.target === sheet && sheet.close(),
      // The question beneath must not take these keys for an answer.
      onkeydown: (event) => event.stopPropagation(),
    },
    scroller(`${title}: text`, body),
    element("div", { class: "page-dock" }, buttons, close),
  );
  document.querySelector("dialog")?.close();
  document.body.append(sheet);
  sheet.showModal();
}
