// A game's course: its steps, and how the trainee stands with each.

import { element } from "../dom.js";
import { button, heading, scroller, showPage } from "./page.js";
import { buttonRow, homeButton } from "./reading.js";

const STANDINGS = { mastered: "Mastered", changed: "Changed" };

/** Show the steps, any of which can be opened. The main button opens the next. */
export function showCourse(root, { game, title, steps, next }, send) {
  const open = (step) => () => send("lesson", { game, step });
  const mastered = steps.filter(({ standing }) => standing === "mastered").length;
  const meter = element("progress", { value: mastered, max: steps.length });
  const rows = steps.map((step) => stepRow(step, step.number === next, open(step.number)));
  let main = button("drill", "Drill", () => send("start", { game, mode: "drill" }), "primary");
  if (next) main = button("next-step", `Start step ${next}`, open(next), "primary");

  showPage(root, {
    body: [
      element(
        "div",
        { class: "page-head" },
        heading(title),
        element("label", {}, meter, `${mastered} of ${steps.length} mastered`),
      ),
      scroller("Steps", rows),
    ],
    dock: buttonRow(homeButton(send), main),
  });
  root.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}

function stepRow({ number, title, standing }, isNext, onclick) {
  const attributes = { type: "button", id: `do-step-${number}`, class: "button row", onclick };
  return element(
    "button",
    { ...attributes, "data-standing": standing, "aria-current": isNext ? "step" : null },
    element("b", { class: "step-number" }, number),
    element("span", {}, title),
    element("small", {}, STANDINGS[standing]),
  );
}
