// One step of a course: its rule, then a worked example on the felt, then practice.

import { element } from "../dom.js";
import { drawTable } from "../felt/table.js";
import { button, heading, paragraphs, scroller, showPage } from "./page.js";
import { buttonRow, dataTable, placard } from "./reading.js";
import { drawReferences } from "./references.js";

/** Show the rule. The trainee turns between it and the example without asking the trainer. */
export async function showLesson(root, lesson, send) {
  const { game, step, steps, title, references, example, goal } = lesson;
  const start = () => send("start", { game, mode: "learn", step });
  const goOn = button("practise", onwardLabel(lesson), start, "primary");
  const worked = example && (await drawExample(example));

  function turnTo(part, body, back, forward) {
    const place = element("small", {}, `Step ${step} of ${steps} · ${part}`);
    const head = element("div", { class: "page-head" }, place, heading(title));
    root.replaceChildren();
    showPage(root, { body: [head, body], dock: buttonRow(back, forward) });
    root.querySelector("h1").focus();
  }

  function showRule() {
    const rule = scroller("The rule", drawReferences(references), paragraphs(goal ? [goal] : []));
    const back = button("course", "Steps", () => send("course", { game }));
    const forward = example ? button("example", "See an example", showExample, "primary") : goOn;
    turnTo("The rule", rule, back, forward);
  }

  function showExample() {
    turnTo("An example", worked.element, button("rule", "Rule", showRule), goOn);
    worked.showFirstResults();
  }

  showRule();
}

/** A step with no goal is only read. A rule that is shown again interrupts its practice. */
function onwardLabel({ goal, again }) {
  return goal && !again ? "Practise" : "Go on";
}

/** The table with the results on it, and the answer. A mere picture has only a caption. */
async function drawExample({ prompt, table, answer, why, pages }) {
  const seatCard = element("div", {});
  const seatPages = pages.filter((page) => page.seat !== null);
  function showResults(page) {
    if (!page) return;
    felt.showResults(page);
    if (page.seat !== null) seatCard.replaceChildren(drawReasons(page));
  }
  const onSeat = (seat) => showResults(pages.find((page) => page.seat === seat));
  const felt = await drawTable(table, { onSeat });
  const isBare = felt.element.textContent === "" && !table.layout;
  const reasons = paragraphs(why ? [why] : []);
  let cards = answer && placard(answer, reasons);
  if (seatPages.length > 0) {
    // A whole table's answer is too long for a heading.
    const whole = element("p", { class: "capital" }, `${answer}.`);
    const hint = paragraphs(["Choose another seat to see how it is settled."]);
    cards = [seatCard, hint, placard("The whole table", whole, reasons)];
  }
  return {
    element: element(
      "div",
      { class: "example" },
      element("div", { class: "example-table", hidden: isBare }, felt.element),
      scroller("The worked answer", paragraphs([prompt]), cards),
    ),
    showFirstResults: () => showResults(seatPages[0] ?? pages[0]),
  };
}

function drawReasons({ seat, results, why }) {
  const lines = results.map((row) => [`${row.label}, ${row.result}`, row.why]);
  return placard(`Seat ${seat}`, dataTable(lines), paragraphs(why ? [why] : []));
}
