import { element } from "../dom.js";
import { drawChips } from "../felt/chips.js";

/**
 * One bet under the layout, large enough to tap and to count.
 * Gives its element, `mark({active, text})` and `showResult(result)`, which null clears.
 */
export function drawRailSpot(spot, letter, onSpot) {
  const note = element("span", { class: "rail-note" });
  const node = element(
    onSpot ? "button" : "div",
    {
      class: "rail-spot",
      "data-spot": spot.id,
      type: onSpot ? "button" : null,
      onclick: onSpot ? () => onSpot(spot.id) : null,
    },
    element(
      "span",
      { class: "rail-label" },
      letter ? element("span", { class: "rail-letter", "aria-hidden": true }, letter) : null,
      spot.label,
      spot.marker ? element("em", {}, ` (${spot.marker})`) : null,
    ),
    element(
      "span",
      { class: "rail-stake" },
      spot.chips.length ? drawChips(spot.chips) : null,
      spot.amount ? element("span", { class: "rail-money" }, spot.amount) : null,
    ),
    note,
  );
  const showNote = (text) => {
    note.replaceChildren(text || spot.paid || "");
    node.classList.toggle("has-note", Boolean(text || spot.paid));
  };
  showNote("");
  return {
    element: node,
    mark({ active, text }) {
      node.classList.toggle("is-active", Boolean(active));
      node.setAttribute("aria-current", Boolean(active));
      showNote(text);
    },
    showResult(result) {
      showNote(result?.result);
      node.classList.toggle("is-right", result?.correct === true);
      node.classList.toggle("is-wrong", result?.correct === false);
      if (typeof result?.correct !== "boolean") return;
      const sign = element("span", { "aria-hidden": true }, result.correct ? "✓ " : "✗ ");
      const words = result.correct ? "Right: " : "Wrong. It should be ";
      note.prepend(sign, element("span", { class: "visually-hidden" }, words));
    },
  };
}
