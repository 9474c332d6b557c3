/** The form that starts an exam for the ticked trainees. */

import { tickAll, ticked } from "./class.js";
import { confirmed, showNotice } from "./messages.js";
import { byId } from "./parts.js";

/** Make the form work. `act(action, details)` asks the server, and says whether all went well. */
export function setUpExam(act) {
  byId("exam-blueprint").addEventListener("change", showTerms);
  showTerms();
  byId("exam-form").addEventListener("submit", (event) => {
    event.preventDefault();
    start(act);
  });
}

function chosen(id) {
  return byId(id).selectedOptions[0];
}

function showTerms() {
  byId("exam-terms").textContent = chosen("exam-blueprint").dataset.terms;
}

async function start(act) {
  const trainees = ticked();
  if (trainees.length === 0) {
    showNotice({ problems: ["First tick the trainees who are to sit the exam."] });
    return;
  }
  const game = chosen("exam-game");
  const blueprint = chosen("exam-blueprint");
  const names = trainees.map((trainee) => trainee.name).join(", ");
  const text = `For ${names}. Any drill stops, and each one's clock starts when they tap to begin.`;
  if (!(await confirmed(`Start ${blueprint.text}, ${game.text}?`, text, "Start"))) return;
  showNotice({ done: ["Dealing the papers…"] });
  const ids = trainees.map((trainee) => trainee.id);
  if (await act("exam", { ids, game: game.value, blueprint: blueprint.value })) tickAll(false);
}
