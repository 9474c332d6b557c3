// The bar above a question: its number, the streak, the clocks and the ways out.

import { element } from "../dom.js";
import { key } from "./keys.js";

const TICK_MILLIS = 200;
const LOW_SECONDS = 10;

/** The bar of a screen that came at the steady time `since`. Feedback has no `answer`. */
export function drawBar(view, screen, since, answer) {
  const { quiz, number, total, streak } = screen;
  const isExam = screen.mode === "exam";
  const bar = element("div", { class: "quiz-bar" });
  bar.append(element("b", {}, total ? `${number} of ${total}` : `No. ${number}`));
  const standing = screen.goal ?? (streak && `${streak} in a row`);
  if (standing) bar.append(element("span", { class: "streak" }, standing));

  const clocks = { "Time left": screen.millis_left, "This one": screen.question_millis_left };
  for (const [label, millis] of Object.entries(clocks)) {
    if (typeof millis !== "number") continue;
    bar.append(drawClock(view, label, since + millis, () => answer && view.send("state", {})));
  }

  const leave = () => view.send("leave", { quiz });
  const keys = element("div", {});
  if (screen.may_ask_help) keys.append(key("Help", "?", () => view.send("help", { quiz, number })));
  if (answer && !isExam) keys.append(key("Show", "=", () => answer("show")));
  keys.append(key("Leave", "Q", isExam ? () => askBeforeLeaving(view, leave) : leave));
  bar.append(keys);
  return bar;
}

function drawClock(view, label, deadline, onTimeUp) {
  const face = element("b", {});
  const clock = element("span", { role: "timer" }, element("small", {}, label), face);
  function draw() {
    const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.classList.toggle("low", seconds <= LOW_SECONDS);
    return seconds;
  }
  draw();
  view.every(TICK_MILLIS, () => draw() === 0 && onTimeUp());
  return clock;
}

function askBeforeLeaving(view, leave) {
  const dialog = element(
    "dialog",
    { class: "leaving", "aria-label": "Leave the exam?" },
    element("p", {}, "Leave the exam? It goes on record as abandoned, and you cannot come back."),
    key("Stay", null, () => dialog.close(), { class: "key main" }),
    key("Leave the exam", null, leave),
  );
  dialog.addEventListener("close", () => dialog.remove());
  view.frame.append(dialog);
  dialog.showModal();
}
