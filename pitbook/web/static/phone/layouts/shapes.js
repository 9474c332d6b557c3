const SVG = "http://www.w3.org/2000/svg";
const PAINTED = new Set(["red", "black", "green", "blue", "yellow", "white"]);
// About how wide a letter is, as a share of the size of its type.
const LETTER_WIDTH = 0.64;

/** Make an element of a drawing. */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter(Boolean));
  return node;
}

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
