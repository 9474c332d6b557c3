// A bet's printed spot, with its chips and a tag for what is done with it.
import { element } from "../dom.js";
import { drawChips } from "./chips.js";

/** A spot. With `onSpot` it is a button. */
export function drawSpot({ id, label, amount, chips = [], marker, paid }, onSpot) {
  const tag = element("span", { class: "felt-tag" });
  const inside = [
    element("span", { class: "felt-print" }, label, " ", amount && element("b", {}, amount)),
    marker && element("span", { class: "felt-marker" }, marker),
    element("span", { class: "felt-ring" }, drawChips(chips)),
    paid && element("span", { class: "felt-paid" }, "settled ", element("b", {}, paid)),
    tag,
  ];
  const named = { class: chips.length > 0 ? "felt-spot" : "felt-spot bare", "data-spot": id };
  const node = onSpot
    ? element("button", { ...named, type: "button", onclick: () => onSpot(id) }, inside)
    : element("div", named, inside);

  function mark({ active = false, text = "" }) {
    node.setAttribute("aria-current", active);
    tag.textContent = text;
  }

  function showResult({ result, correct }) {
    mark({ text: result });
    node.dataset.correct = correct;
    if (correct === null) return;
    const verdict = correct ? "You were right: " : "You were wrong. It should be: ";
    tag.prepend(element("span", { class: "visually-hidden" }, verdict));
  }

  return { element: node, mark, showResult };
}
