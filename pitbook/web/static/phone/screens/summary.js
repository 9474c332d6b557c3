// How a drill or an exam went.

import { element } from "../dom.js";
import { button, crest, paragraphs, scroller, showPage } from "./page.js";
import { buttonRow, dataTable, homeButton, placard } from "./reading.js";

/** Show the result and the misses. The first way of going on is the main button. */
export function showSummary(root, { title, sentences, passed, misses, again }, send) {
  const [main, ...others] = again.map(({ label, action, arguments: args }, index) =>
    button(`again-${index}`, label, () => send(action, args)),
  );
  const home = homeButton(send);
  (main ?? home).classList.add("primary");

  const result = scroller(
    "The result",
    crest(title),
    typeof passed === "boolean" && verdict(passed),
    element("div", { class: "result-lines" }, paragraphs(sentences)),
    misses.map(missCard),
  );
  result.classList.add("result");
  showPage(root, { body: result, dock: [others, buttonRow(home, main)] });
}

function verdict(passed) {
  return element("p", { class: "verdict", "data-passed": passed }, passed ? "Passed" : "Not passed");
}

function missCard({ number, scene, prompt, given, right, why }) {
  const card = placard(
    `You missed question ${number}`,
    element("div", { class: "miss-scene" }, paragraphs(scene)),
    paragraphs([prompt]),
    dataTable([["You", given || "No answer"], ["Right", right]]),
    why && element("p", {}, why),
  );
  card.classList.add("miss");
  return card;
}
