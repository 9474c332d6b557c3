// An exam that the instructor has set, before its clock starts.

import { announce } from "../dom.js";
import { button, crest, paragraphs, scroller, showPage } from "./page.js";
import { placard } from "./reading.js";

// This screen comes unasked, with Begin just where the thumb was about to press Drill.
const GUARD_MILLIS = 1000;

/** Show the exam's terms, and the button that begins it. */
export function showExam(root, { quiz, title, terms }, send) {
  const begin = button("begin-exam", "Begin", () => send("begin-exam", { quiz }), "primary");
  begin.disabled = true;
  setTimeout(() => (begin.disabled = false), GUARD_MILLIS);
  showPage(root, {
    body: [crest(title), scroller("The exam's terms", placard("The terms", paragraphs(terms)))],
    dock: begin,
  });
  announce("The instructor has set you an exam.");
}
