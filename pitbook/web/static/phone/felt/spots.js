// A bet's printed spot, with its chips and a tag for what is done with it.
import { element } from "../dom.js";
import { drawChips } from "./chips.js";

/** A spot. With `onSpot` it is a button. */
export function drawSpot({ id, label, amount, chips = [], marker, paid }, onSpot) {
  const tag = element("span", { class: "felt-tag" });
  const ring = element(
    "span",
    { class: "felt-ring" },
    element("span", { class: "felt-print" }, label, " ", amount && element("b", {}, amount)),
    marker && element("span", { class: "felt-marker" }, marker),
    drawChips(chips),
  );
  const payment = paid && element("span", { class: "felt-paid" }, "settled ", element("b", {}, paid));
  const inside = [ring, payment, tag];
  const named = { class: "felt-spot", "data-spot": id };
  const node = onSpot
    ? element("button", { ...named, type: "button", onclick: () => onSpot(id) }, inside)
    : element("div", named, inside);
  node.classList.toggle("bare", chips.length === 0);
  node.classList.toggle("has-amount", Boolean(amount));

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
