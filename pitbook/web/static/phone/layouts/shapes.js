// What the drawings of layouts share: colours and lettering.

import { shape } from "../dom.js";

const PAINTED = new Set(["red", "black", "green", "blue", "yellow", "white"]);
// About how wide a letter is, as a share of the size of its type.
const LETTER_WIDTH = 0.64;

/** The class that paints something in a pocket's colour. */
export function paint(colour) {
  return PAINTED.has(colour) ? `paint-${colour}` : "paint-none";
}

/** The middle of a box. */
export function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Some lines of text round a point, at `size` or as much smaller as `width` needs. */
export function lettering(lines, { x, y }, size, width) {
  const longest = Math.max(...lines.map((line) => line.length));
  const fitted = Math.min(size, width / (longest * LETTER_WIDTH));
  const top = y - (fitted * (lines.length - 1)) / 2;
  return lines.map((line, index) =>
    shape("text", { x, y: top + fitted * index, dy: "0.35em", "font-size": fitted }, line));
}
