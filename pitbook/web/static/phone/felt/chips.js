// Stacks of chips, seen from the side so that each chip can be counted.
import { element } from "../dom.js";

// Dealers cut a stack into fives to count it.
const CUT = 5;
const TALLEST = 10;
const KINDS_OF_EDGE = 3;
const CLAYS = new Map(Object.entries({
  red: "#d42a2f", green: "#1fa558", blue: "#2f74dd", black: "#45454d", purple: "#8a48c9",
  orange: "#f08018", brown: "#8d5a32", pink: "#f49ac1", yellow: "#f4d035", white: "#f4f1e8",
  silver: "#b4bcc4", grey: "#80868c",
}));
const PALE = /white|silver|yellow|pink|gold|ivory|cream|beige|light|pale/i;

/** A colour for any name: one of ours, one that CSS knows, or else a hue of its own. */
function clayOf(colour) {
  const words = colour.toLowerCase().split(/[\s-]+/);
  for (const name of [words.join(""), ...words.reverse()]) {
    if (CLAYS.has(name)) return CLAYS.get(name);
    if (/^#?\w+$/.test(name) && CSS.supports("color", name)) return name;
  }
  const hue = [...colour].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 0);
  return `hsl(${hue} 55% 48%)`;
}

function drawColumn({ colour, label, face = label, edge = 0 }, count) {
  const chips = [];
  for (let below = 0; below < count; below += 1) {
    chips.push(element("i", { class: below > 0 && below % CUT === 0 ? "cut" : null }));
  }
  const top = element("b", { class: face.length > 2 ? "long" : null }, face);
  const column = element("span", { class: `felt-stack edge-${edge % KINDS_OF_EDGE}` }, chips, top);
  column.style.setProperty("--clay", clayOf(colour));
  column.classList.toggle("pale", PALE.test(colour));
  return column;
}

/** Stacks of `{colour, count, label}`, each as wide as the CSS variable `--chip`. */
export function drawChips(stacks) {
  const said = stacks.map(({ count, colour, label }) => `${count} ${colour} of ${label}`);
  const named = stacks.length > 0 ? { role: "img", "aria-label": `Chips: ${said.join(", ")}` } : {};
  const chips = element("span", { class: "felt-chips", ...named });
  let pile = stacks[0]?.pile;
  for (const stack of stacks) {
    if (stack.pile !== pile) chips.append(element("span", { class: "felt-plus" }, "+"));
    pile = stack.pile;
    for (let left = stack.count; left > 0; left -= TALLEST) {
      chips.append(drawColumn(stack, Math.min(left, TALLEST)));
    }
  }
  return chips;
}
