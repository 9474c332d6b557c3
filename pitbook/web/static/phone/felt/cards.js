// Playing cards. Suits are drawn, since phones turn their characters into emoji.
import { element, shape } from "../dom.js";

const SHAPES = {
  s: "M10 0C7 5 1 8 1 12a4.3 4.3 0 0 0 8 2c0 3-1 5-3 6h8c-2-1-3-3-3-6a4.3 4.3 0 0 0 8-2c0-4-6-7-9-12z",
  h: "M10 20C7 15 .5 11 .5 6A4.9 4.9 0 0 1 10 4.5 4.9 4.9 0 0 1 19.5 6c0 5-6.5 9-9.5 14z",
  d: "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z",
  c: "M7.5 8.3a4.4 4.4 0 1 1 5 0A4.4 4.4 0 1 1 11 13q0 5 3 7H6q3-2 3-7a4.4 4.4 0 1 1-1.5-4.7z",
  joker: "M10 0l2.6 7H20l-5.8 4.7 2.2 7.5L10 15l-6.4 4.2 2.2-7.5L0 7h7.4z",
};

function drawSuit(suit) {
  const attributes = { viewBox: "0 0 20 20", "aria-hidden": true };
  return shape("svg", attributes, shape("path", { d: SHAPES[suit] }));
}

/** A card, as wide as the CSS variable `--card`. With `onCard` it is a button. */
export function drawCard({ code, rank, suit, label }, onCard) {
  const named = { class: `felt-card suit-${suit}`, "data-card": code, "aria-label": label };
  const face = [element("b", { "aria-hidden": true }, rank), drawSuit(suit)];
  if (!onCard) return element("span", { ...named, role: "img" }, face);
  const onclick = () => onCard(code);
  return element("button", { ...named, type: "button", "aria-pressed": false, onclick }, face);
}

/** A card that lies face down. */
export function drawBack() {
  return element("span", { class: "felt-card back", role: "img", "aria-label": "face down" });
}
