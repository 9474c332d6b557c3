// The screens of a quiz: a question, and the feedback on its answer.

import { element } from "./dom.js";
import { drawTable } from "./felt/table.js";
import { drawBar } from "./pad/bar.js";
import { chipsForm } from "./pad/chips.js";
import { draftOf } from "./pad/draft.js";
import { keypadForm } from "./pad/keypad.js";
import { openScreen } from "./pad/keys.js";
import { showMiss } from "./pad/miss.js";
import { choiceForm, picksForm } from "./pad/options.js";

// Each form gives its `dock`, and may give `taps` for the table and an `attach(felt)`.
const FORMS = { choice: choiceForm, keypad: keypadForm, picks: picksForm, chips: chipsForm };
const FLASH_MILLIS = 600;

// The latest question, whose bar and table its feedback keeps.
let asked = null;

/** Draws a question. Gives a function that cleans up. */
export function showQuestion(root, screen, send) {
  const { quiz, number } = screen;
  const view = openScreen(root, send);
  const answer = (text) => view.send("answer", { quiz, number, text });
  const form = FORMS[screen.form.type](screen, answer, draftOf(screen));
  const prompt = element("h1", { tabindex: -1 }, screen.prompt);
  const heading = element("div", { class: "prompt" }, prompt);
  if (screen.message) {
    heading.append(element("p", { role: "alert" }, screen.message));
  }
  const stage = element("div", { class: "stage" });
  asked = { screen, frame: view.frame, since: performance.now() };
  view.frame.append(drawBar(view, screen, asked.since, answer), heading, stage, form.dock);
  prompt.focus();
  view.whenDrawn(drawTable(screen.table, form.taps ?? {}), (felt) => {
    stage.append(felt.element);
    form.attach?.(felt);
  });
  return view.close;
}

/** Flashes a right answer and moves on, or explains a miss and waits. Gives a clean-up. */
export function showFeedback(root, screen, send) {
  const { quiz, number } = screen;
  const view = openScreen(root, send);
  const next = () => view.send("next", { quiz });
  const isKept = asked?.screen.quiz === quiz && asked.screen.number === number;
  if (!screen.correct) {
    const { total, millis_left } = isKept ? asked.screen : {};
    view.frame.append(drawBar(view, { quiz, number, total, millis_left }, asked?.since));
    showMiss(view, screen, next);
    return view.close;
  }
  if (isKept) {
    for (const part of [...asked.frame.children]) {
      part.inert = true;
      view.frame.append(part);
    }
  }
  view.frame.append(element("h1", { class: "flash", "aria-live": "assertive" }, "✓ Right"));
  // Repeated, so that a request that is refused does not leave the flash up for good.
  view.every(FLASH_MILLIS, next);
  return view.close;
}
