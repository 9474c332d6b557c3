// One step of a course: its rule, then a worked example on the felt, then practice.

import { element } from "../dom.js";
import { drawTable } from "../felt/table.js";
import { button, heading, paragraphs, scroller, showPage } from "./page.js";
import { buttonRow, placard } from "./reading.js";
import { drawReferences } from "./references.js";

/** Show the rule. The trainee turns between it and the example without asking the trainer. */
export async function showLesson(root, { game, step, title, references, example }, send) {
  const table = example && (await drawTable(example.table, {}));
  const start = () => send("start", { game, mode: "learn", step });
  const practise = button("practise", "Practise", start, "primary");

  function turnTo(label, body, back, forward) {
    const head = element("div", { class: "page-head" }, element("small", {}, label), heading(title));
    root.replaceChildren();
    showPage(root, { body: [head, body], dock: buttonRow(back, forward) });
    root.querySelector("h1").focus();
  }

  function showRule() {
    const rule = scroller("The rule", drawReferences(references));
    const back = button("course", "Steps", () => send("course", { game }));
    const forward = example ? button("example", "See an example", showExample, "primary") : practise;
    turnTo(`Step ${step} · The rule`, rule, back, forward);
  }

  function showExample() {
    const answer = placard(example.answer, paragraphs([example.why ?? []].flat()));
    const body = element(
      "div",
      { class: "example" },
      element("div", { class: "example-table" }, table.element),
      scroller("The worked answer", paragraphs([example.prompt]), answer),
    );
    turnTo(`Step ${step} · An example`, body, button("rule", "Rule", showRule), practise);
  }

  showRule();
}
