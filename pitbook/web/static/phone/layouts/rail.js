import { element } from "../dom.js";
import { drawChips } from "../felt/chips.js";

const LONGEST_UNBROKEN = 11;

/** A label, in which a line does not end at the hyphen of "17-20". */
function wordsOf(label) {
  return label.split(/( )/).map((word) => {
    const isKeptWhole = word.includes("-") && word.length <= LONGEST_UNBROKEN;
    return isKeptWhole ? element("span", { class: "rail-numbers" }, word) : word;
  });
}

function unseen(text) {
  return element("span", { class: "visually-hidden" }, text);
}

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
      wordsOf(spot.label),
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
    if (!text && spot.paid) note.prepend(unseen("settled as "));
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
      const sign = element("span", { "aria-hidden": true }, result.correct ? "✓ " : "→ ");
      const words = result.correct ? "Right: " : "Wrong. It should be ";
      note.prepend(sign, unseen(words));
    },
  };
}
