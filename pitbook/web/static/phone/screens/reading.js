// What the screens for reading share. None of it is loaded before the first question.

import { element, loadStyles } from "../dom.js";
import { button } from "./page.js";

const HAND = /((?:\w+[♠♥♦♣] )+\w+[♠♥♦♣][.,;:]?)/;

await loadStyles(new URL("reading.css", import.meta.url));

/** The button that leads home. */
export function homeButton(send) {
  return button("home", "Home", () => send("home"));
}

/** Buttons side by side at the foot of the dock. The last is the widest. */
export function buttonRow(...buttons) {
  return element("div", { class: "button-row" }, buttons);
}

/** A paper card, like the one that stands on a table and lists what it pays. */
export function placard(title, ...children) {
  const card = element("div", { class: "placard" }, title && element("h2", {}, title), children);
  for (const part of card.querySelectorAll("h2, p, th, td")) {
    part.replaceChildren(...withWholeHands(part.textContent));
  }
  return card;
}

/** Text in which cards that stand together are not parted by the end of a line. */
function withWholeHands(text) {
  return text.split(HAND).flatMap((piece, index) => {
    const isHand = index % 2 === 1;
    const pieces = withRedSuits(piece);
    return isHand ? element("span", { class: "written-hand" }, pieces) : pieces;
  });
}

function withRedSuits(text) {
  return text.split(/([♥♦])/).map((piece) => {
    const isRed = piece === "♥" || piece === "♦";
    return isRed ? element("span", { class: "red-suit" }, piece) : piece;
  });
}

/** A table whose first cell in each row is that row's heading. */
export function dataTable(rows, headers = []) {
  const head = headers.map((header) => element(header ? "th" : "td", {}, header));
  const body = rows.map(([first, ...rest]) => {
    const cells = rest.map((cell) => element("td", {}, cell));
    return element("tr", {}, element(first ? "th" : "td", { scope: "row" }, first), cells);
  });
  return element(
    "table",
    {},
    head.length > 0 && element("thead", {}, element("tr", {}, head)),
    element("tbody", {}, body),
  );
}
