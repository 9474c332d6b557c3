/** The table of who is here and how each is doing, and the class's mistakes. */

import { element } from "/static/phone/dom.js";
import { confirmed } from "./messages.js";
import { bar, byId, onAction, recordLink, stateBadge } from "./parts.js";
import { update } from "./update.js";

/** Make its boxes and buttons work. `act(action, details)` asks the server. */
export function setUpClass(act) {
  byId("tick-all").addEventListener("change", (event) => tickAll(event.target.checked));
  byId("phones").addEventListener("change", showTicks);
  onAction(byId("phones"), "release", async ({ id, name }) => {
    const text = "Their phone is signed out. Their records, and any drill or exam, are kept.";
    if (await confirmed(`Release the name ${name}?`, text, "Release")) act("release", { id });
  });
  onAction(byId("phones"), "end-exam", async ({ id, name, exam }) => {
    const text = "Unless its time has already run out, it goes on record as abandoned.";
    if (await confirmed(`End the exam of ${name}?`, text, "End it")) act("end-exam", { id, exam });
  });
}

/** Show the server's account of the class. */
export function showClass({ phones, summary, mistakes, needs_help: needsHelp }) {
  byId("class-summary").textContent = summary;
  byId("help").hidden = !needsHelp;
  byId("later-help").hidden = needsHelp;
  update(byId("phones"), phones.map(row));
  byId("class-table").hidden = phones.length === 0;
  showTicks();
  update(byId("mistakes"), mistakes.map(mistakeItem));
  byId("no-mistakes").hidden = mistakes.length > 0;
}

/** The trainees whose boxes are ticked, each as `{id, name}`. */
export function ticked() {
  return boxes().filter((box) => box.checked).map((box) => ({ ...box.dataset }));
}

/** Tick every trainee's box, or none. */
export function tickAll(isOn) {
  for (const box of boxes()) box.checked = isOn;
  showTicks();
}

function boxes() {
  return [...byId("phones").querySelectorAll("input")];
}

function showTicks() {
  const count = ticked().length;
  byId("tick-all").checked = count > 0 && count === boxes().length;
  byId("tick-all").indeterminate = count > 0 && count < boxes().length;
  byId("start-exam").textContent = count ? `Start the exam for ${count}` : "Start the exam";
}

function row(phone) {
  const who = { "data-id": phone.id, "data-name": phone.name };
  const box = element("input", { type: "checkbox", ...who });
  const release = { "data-action": "release", "aria-label": `Release ${phone.name}`, ...who };
  const seen = phone.is_away ? "seen away" : "seen";
  return element(
    "tr",
    { "data-key": phone.id },
    element("th", { scope: "row" }, element("label", { class: "tick" }, box, element("bdi", {}, phone.name))),
    element("td", {}, element("span", { class: "unbroken" }, phone.doing), phone.game && element("small", {}, phone.game)),
    element("td", { class: "unbroken" }, phone.score && [phone.score.text, bar(phone.score.share)]),
    element("td", { class: "unbroken" }, phone.exam && examParts(phone.exam, phone.name, who)),
    element("td", { class: `unbroken ${seen}` }, phone.seen),
    element("td", {}, element("button", { class: "link", ...release }, "Release")),
  );
}

function examParts(exam, name, who) {
  const end = { "data-action": "end-exam", "data-exam": exam.id, "aria-label": `End the exam of ${name}` };
  const control = exam.is_over
    ? recordLink(exam.id, name)
    : element("button", { class: "link", ...end, ...who }, "End");
  return [stateBadge(exam.state), ` ${exam.text} `, control];
}

function mistakeItem({ title, text, share }) {
  return element("li", {}, title, element("small", {}, text), bar(share));
}
