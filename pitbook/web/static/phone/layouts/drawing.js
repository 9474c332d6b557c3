// Paints a layout: its boxes, the pieces on it, and a chip for each bet.

import { shape } from "../dom.js";
import { drawFaces } from "./result.js";
import { lettering, middleOf, paint } from "./shapes.js";

const CHIP_RADIUS = 7;
const TYPE_SIZES = { number: 12, total: 15, word: 10, stacked: 8.5, title: 12, "line-title": 11 };
const CLOSE_UP_NUMBER_SIZE = 17;

/** Paint a layout that the server has worked out, with some chips from `drawMarker` on it. */
export function drawFelt(drawing, result, markers) {
  const attributes = {
    viewBox: `0 0 ${drawing.width} ${drawing.height}`,
    class: "layout-felt",
    role: "img",
    "aria-label": result ? `${result.label}. ${drawing.label}` : drawing.label,
  };
  return shape(
    "svg",
    attributes,
    drawing.areas.map(drawArea),
    drawing.lit.map((box) => shape("rect", { ...box, class: "layout-lit" })),
    result && drawFaces(result, drawing.result),
    drawing.pieces.map(drawPiece),
    markers,
  );
}

/** A bet where it lies: a chip with the letter of its spot, and any button that is on it. */
export function drawMarker({ place, letter, button }) {
  const attributes = { class: "layout-marker", transform: `translate(${place.x} ${place.y})` };
  const chip = shape("circle", { r: CHIP_RADIUS, class: "layout-chip" });
  const text = lettering([letter], { x: 0, y: 0 }, 10, CHIP_RADIUS * 1.6);
  return shape("g", attributes, button && drawButton(button), chip, text);
}

function drawArea({ box, label, style, colour, label_box: labelBox }) {
  const parts = [];
  if (style === "line") {
    const d = `M${box.x} ${box.y}h${box.width}v${box.height}H${box.x + 18}q-18 0-18-18z`;
    parts.push(shape("path", { d, class: "paint-none" }));
  } else if (style !== "line-title") {
    parts.push(shape("rect", { ...box, class: paint(style === "number" ? colour : "") }));
  }
  const { x, y } = middleOf(labelBox);
  if (style === "diamond") {
    const [across, up] = [box.width * 0.4, box.height * 0.36];
    const points = [x - across, y, x, y - up, x + across, y, x, y + up].join(" ");
    parts.push(shape("polygon", { points, class: paint(colour) }));
  } else if (label) {
    const isCloseUp = style === "number" && labelBox.width < box.width;
    const size = isCloseUp ? CLOSE_UP_NUMBER_SIZE : TYPE_SIZES[style];
    const lines = style === "stacked" ? stacked(label, labelBox, size) : [label];
    parts.push(...lettering(lines, { x, y }, size, labelBox.width - (isCloseUp ? 0 : 2)));
  }
  return shape("g", { class: `layout-area layout-${style}` }, parts);
}

/** A label on two lines, if it is long and there is room for them. */
function stacked(label, box, size) {
  const cut = label.indexOf(" ");
  if (cut < 0 || label.length <= 7 || box.height < 2 * size) return [label];
  return [label.slice(0, cut), label.slice(cut + 1)];
}

function drawPiece({ kind, place, radius, text }) {
  const attributes = { class: `layout-${kind}`, transform: `translate(${place.x} ${place.y})` };
  if (kind === "stack") return shape("g", attributes, drawStack(radius, text));
  if (kind === "dolly") return shape("g", attributes, drawDolly(radius));
  const word = lettering([text], { x: 0, y: 0 }, radius * 0.9, radius * 1.6);
  return shape("g", attributes, shape("circle", { r: radius }), word);
}

/** Some chips, whose count must not be read as their value. */
function drawStack(radius, count) {
  return [
    shape("circle", { r: radius, class: "layout-chip" }),
    shape("circle", {
      r: radius * 0.86,
      pathLength: 12,
      "stroke-width": radius * 0.2,
      class: "layout-chip-edge",
    }),
    ...lettering([`×${count}`], { x: 0, y: 0 }, radius * 0.95, radius * 1.4),
  ];
}

/** A brass marker, seen from the side: a knob, a waist and a foot. */
function drawDolly(radius) {
  const d = "M-9 12q0-4 5-6l2-9a6 6 0 1 1 4 0l2 9q5 2 5 6z";
  return shape("path", { d, transform: `scale(${radius / 9})` });
}

function drawButton(words) {
  const width = 4.6 * words.length + 5;
  const y = -CHIP_RADIUS - 4;
  const body = shape("rect", { x: -width / 2, y: y - 4.5, width, height: 9, rx: 4.5 });
  return shape("g", { class: "layout-button" }, body, lettering([words], { x: 0, y }, 7, width));
}
