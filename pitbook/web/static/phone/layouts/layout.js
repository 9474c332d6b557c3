import { element, loadStyles } from "../dom.js";
import { drawFelt, drawMarker } from "./drawing.js";
import { drawRailSpot } from "./rail.js";
import { drawResult } from "./result.js";

await loadStyles(new URL("layouts.css", import.meta.url));

/**
 * Draw the table of a game with a wheel or dice: the result, the layout if there is one, and a
 * rail of the bets. A chip on the layout is too small to count, so a letter ties it to the rail.
 * Gives `{element, markSpot(id, {active, text}), showResults(page)}`.
 */
export function drawLayout(layout, { spots = [], onSpot } = {}) {
  const laid = new Map(layout.bets.map((bet) => [bet.spot, bet]));
  const order = [...laid.keys()];
  const inOrder = [...spots].sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  const rail = new Map();
  const markers = new Map();
  for (const spot of inOrder) {
    const bet = laid.get(spot.id);
    rail.set(spot.id, drawRailSpot(spot, bet?.letter, onSpot));
    if (!bet?.place) continue;
    const marker = drawMarker(bet);
    if (onSpot) marker.addEventListener("click", () => onSpot(spot.id));
    markers.set(spot.id, marker);
  }

  const root = element("div", { class: layout.drawing ? "layout" : "layout is-plain" });
  if (layout.drawing) {
    const felt = drawFelt(layout.drawing, layout.result, [...markers.values()]);
    root.style.setProperty("--shape", layout.drawing.width / layout.drawing.height);
    root.append(felt);
  } else if (layout.result) {
    root.append(drawResult(layout.result));
  }
  if (rail.size) {
    const drawn = [...rail.values()].map((spot) => spot.element);
    const attributes = { class: "rail", role: "group", "aria-label": "Bets" };
    root.append(element("div", attributes, drawn));
    root.style.setProperty("--across", columnsFor(rail.size));
    root.classList.toggle("is-tight", rail.size > (layout.drawing ? 3 : 4));
  }

  return {
    element: root,
    markSpot(id, mark) {
      rail.get(id)?.mark(mark);
      markers.get(id)?.classList.toggle("is-active", Boolean(mark.active));
      markers.get(id)?.classList.toggle("is-done", Boolean(mark.text));
    },
    showResults(page) {
      const results = new Map(page.results.map((result) => [result.spot, result]));
      for (const id of page.mispaid) {
        if (results.has(id)) results.set(id, { ...results.get(id), correct: false });
      }
      for (const [id, spot] of rail) {
        spot.showResult(results.get(id));
        markers.get(id)?.classList.toggle("is-wrong", results.get(id)?.correct === false);
      }
    },
  };
}

/** Two rows of spots at most, unless that would make them too narrow to read. */
function columnsFor(count) {
  if (count <= 3) return count;
  return Math.min(4, Math.ceil(count / 2));
}
