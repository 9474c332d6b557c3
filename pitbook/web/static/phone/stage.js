// Puts one screen on the page at a time, and looks after the focus.

import { catchBack } from "./back.js";
import { showHome } from "./screens/home.js";
import { showCode, showName, showTrouble, showWaiting } from "./screens/joining.js";

const DOUBLE_TAP_MILLIS = 350;
const NOTICE_MILLIS = 8000;

const SCREENS = {
  code: () => showCode,
  name: () => showName,
  waiting: () => showWaiting,
  trouble: () => showTrouble,
  home: () => showHome,
  question: async () => (await import("./question.js")).showQuestion,
  feedback: async () => (await import("./question.js")).showFeedback,
  course: async () => (await import("./screens/course.js")).showCourse,
  lesson: async () => (await import("./screens/lesson.js")).showLesson,
  exam: async () => (await import("./screens/exam.js")).showExam,
  summary: async () => (await import("./screens/summary.js")).showSummary,
  progress: async () => (await import("./screens/progress.js")).showProgress,
};

const root = document.getElementById("root");
let shown = {};
let cleanUp;
let noticeTimer;

/** The reply that is on the screen. */
export function current() {
  return shown;
}

/** Draw a reply, unless `signal` is aborted while its code loads. Help lies over the question. */
export async function show(screen, send, signal = undefined) {
  if (screen.screen === "help") return (await import("./screens/references.js")).showHelp(screen);
  const draw = await SCREENS[screen.screen]();
  if (signal?.aborted) return;
  const focusedId = screen.screen === shown.screen && document.activeElement.id;

  document.querySelector("dialog")?.close();
  cleanUp?.();
  cleanUp = null;
  shown = screen;
  catchBack(screen);
  delete root.dataset.screen;
  root.replaceChildren();
  root.classList.add("arriving");
  cleanUp = await draw(root, screen, send);
  root.dataset.screen = screen.screen;
  root.dataset.number = screen.number ?? "";
  // The second half of a double tap must not press what has come under the thumb.
  setTimeout(() => root.classList.remove("arriving"), DOUBLE_TAP_MILLIS);

  if (screen.notice) showNotice(screen.notice);
  if (document.activeElement === root || !root.contains(document.activeElement)) {
    const target = root.querySelector("[autofocus]") ?? root.querySelector("h1[tabindex]") ?? root;
    ((focusedId && document.getElementById(focusedId)) || target).focus({ preventScroll: true });
  }
}

/** Say why a request was refused: beside the field if there is one, clear of the keyboard. */
export function showRefusal(text) {
  const line = document.getElementById("field-error");
  if (line) line.textContent = text;
  else showNotice(text);
}

/** Say something over the top of the screen for a while. Empty text takes it away. */
export function showNotice(text) {
  document.getElementById("notice").textContent = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = setTimeout(showNotice, NOTICE_MILLIS, "");
}
