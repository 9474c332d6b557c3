// The screens of a quiz: a question, and the feedback on its answer.

import { announce, element } from "./dom.js";
import { drawTable } from "./felt/table.js";
import { drawBar } from "./pad/bar.js";
import { draftOf } from "./pad/draft.js";
import { openView } from "./pad/view.js";

// A form gives its `dock`, and may give `taps` for the table and an `attach(felt)`.
const PARTS = {
  keypad: async () => (await import("./pad/keypad.js")).keypadForm,
  choice: async () => (await import("./pad/options.js")).choiceForm,
  picks: async () => (await import("./pad/options.js")).picksForm,
  chips: async () => (await import("./pad/chips.js")).chipsForm,
  miss: async () => (await import("./pad/miss.js")).showMiss,
};
const FLASH_MILLIS = 600;

// The latest question, which its feedback draws on.
let asked = null;

/** Draw a question. Gives a function that cleans up. */
export async function showQuestion(root, screen, send) {
  const since = performance.now();
  const { quiz, number, message } = screen;
  const makeForm = await PARTS[screen.form.type]();
  const view = openView(root, send);
  const answer = (text) => view.send("answer", { quiz, number, text });
  const form = makeForm(screen, answer, draftOf(screen));
  const felt = await drawTable(screen.table, form.taps ?? {});
  view.frame.append(
    drawBar(view, screen, since, answer),
    element(
      "div",
      { class: "prompt" },
      element("h1", { tabindex: -1 }, screen.prompt),
      message ? element("p", { role: "alert" }, message) : null,
    ),
    element("div", { class: "stage" }, felt.element),
    form.dock,
  );
  form.attach?.(felt);
  asked = { screen, frame: view.frame };
  // The rest is fetched now, while the Wi-Fi is known to work.
  Promise.allSettled(Object.values(PARTS).map((load) => load()));
  return view.start();
}

/** Flash a right answer and move on, or explain a miss and wait. Gives a clean-up too. */
export async function showFeedback(root, screen, send) {
  const { quiz, number } = screen;
  const view = openView(root, send);
  const next = () => view.send("next", { quiz, number });
  const isKept = asked?.screen.quiz === quiz && asked.screen.number === number;
  if (screen.correct) {
    for (const part of isKept ? [...asked.frame.children] : []) {
      part.inert = true;
      view.frame.append(part);
    }
    view.frame.append(element("h1", { class: "flash" }, "✓ Right"));
    announce("Right");
    view.every(FLASH_MILLIS, next);
  } else {
    const { total, prompt } = isKept ? asked.screen : {};
    view.frame.append(drawBar(view, { total, ...screen }, performance.now()));
    const showMiss = await PARTS.miss();
    await showMiss(view, { prompt, ...screen }, next);
  }
  return view.start();
}
