// The pocket that won, or the dice as they fell.

import { element, shape } from "../dom.js";
import { lettering, paint } from "./shapes.js";

const FACE = 40;
const GAP = 6;
// The pips of each face, on a square of three by three that is numbered row by row.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The pocket or the dice, as a drawing that fits itself to `box` or else to its place. */
export function drawFaces(result, box = {}) {
  const width = result.faces.length * (FACE + GAP) - GAP;
  const drawFace = result.device === "dice" ? drawDie : drawPocket;
  const faces = result.faces.map((face, index) =>
    shape("g", { transform: `translate(${index * (FACE + GAP)} 0)` }, drawFace(face)));
  return shape("svg", { ...box, viewBox: `0 0 ${width} ${FACE}`, class: "layout-faces" }, faces);
}

/** The pocket or the dice by themselves, above plain spots. */
export function drawResult(result) {
  const attributes = { class: "layout-result", role: "img", "aria-label": result.label };
  return element("div", attributes, drawFaces(result));
}

function drawDie(face) {
  const body = shape("rect", { width: FACE, height: FACE, rx: 6, class: "layout-die" });
  if (!face.pips) return [body, ...lettering([face.label], { x: 20, y: 20 }, 22, 34)];
  const pips = PIPS[face.pips].map((place) => {
    const [cx, cy] = [10 + 10 * (place % 3), 10 + 10 * Math.floor(place / 3)];
    return shape("circle", { cx, cy, r: 3.7, class: "layout-pip" });
  });
  return [body, ...pips];
}

function drawPocket(face) {
  const painted = paint(face.colour);
  const body = shape("circle", { cx: 20, cy: 20, r: 19, class: `layout-pocket ${painted}` });
  return [body, ...lettering([face.label], { x: 20, y: 20 }, 20, 31)];
}
