// The docked keypad, which pays, takes or pushes one entry after another.

import { element } from "../dom.js";
import { actionKeys } from "./actions.js";
import { Entries } from "./entries.js";
import { key } from "./keys.js";

/** Digits make a number, and a key finishes the entry in hand. */
export function keypadForm({ form, message }, answer, draft) {
  const entries = new Entries(form, draft.saved);
  const { state, isFullTable } = entries;
  const hasOptional = form.entries.some((entry) => entry.optional);
  let felt;
  // An answer that came back unmarked is opened again.
  if (message && !entries.active) entries.choose(entries.atSeat[0]);

  /** A handler that does something, and then saves and shows the outcome. */
  function change(action) {
    return (...values) => {
      action(...values);
      draft.save(state);
      draw();
    };
  }

  function finish(label) {
    entries.finish(label);
    if (entries.isComplete && !hasOptional) answer(entries.text);
  }

  const stepEntry = (step) => change(() => entries.stepEntry(step));
  const stepSeat = (step) => change(() => isFullTable && entries.stepSeat(step));
  const readout = key("Entry", "ArrowDown", stepEntry(1), { class: "readout" });
  readout.setAttribute("aria-live", "polite");
  const done = key("Done", "Enter", () => answer(entries.text), { class: "key main" });
  const erase = key("⌫", "Backspace", change(() => entries.erase()), { "aria-label": "Erase" });
  const digits = [..."123456.7890"].map((one) => key(one, one, change(() => entries.type(one))));
  const actions = actionKeys(form, change(finish));

  // An entry that is not a spot, nor a whole seat, is chosen by a tab.
  const hasTab = (entry) => entry.optional || (!entry.spot && entries.at(entry.seat).length > 1);
  const tabs = entries.all.filter(hasTab).map((entry) => {
    const choose = change(() => entries.choose(entry));
    return { entry, button: key(entry.label, null, choose, { "data-entry": entry.index }) };
  });
  const tabsOf = (optional) =>
    tabs.filter(({ entry }) => entry.optional === optional).map(({ button }) => button);

  const dock = element(
    "div",
    { class: "dock keypad" },
    element("div", { class: "tabs" }, tabsOf(false)),
    element("div", { class: "entry" }, readout, tabsOf(true), done),
    element("div", { class: "digits" }, digits.slice(0, 3), erase, digits.slice(3)),
    element("div", { class: "actions" }, actions.buttons),
    key("Entry before", "ArrowUp", stepEntry(-1), { hidden: true }),
    key("Seat before", "ArrowLeft", stepSeat(-1), { hidden: true }),
    key("Seat after", "ArrowRight", stepSeat(1), { hidden: true }),
  );

  function draw() {
    const { active } = entries;
    readout.replaceChildren(...readoutOf(entries));
    readout.dataset.active = active?.index ?? "";
    readout.dataset.hint = isFullTable ? "←→ seat" : "";
    if (entries.atSeat.length > 1) readout.dataset.hint += " ↑↓ bet";
    for (const { entry, button } of tabs) {
      button.replaceChildren(entry.label, element("b", {}, entries.shownFor(entry)));
      button.setAttribute("aria-pressed", entry === active);
      button.hidden = entry.seat !== state.seat;
    }
    done.hidden = !hasOptional && !entries.isComplete;
    done.disabled = !entries.isComplete || state.digits !== "";
    erase.disabled = !active;
    for (const digit of digits) {
      digit.disabled = !active || (digit.dataset.key === "." && !form.decimals);
    }
    actions.update(active, state.digits);
    if (felt) markTable(felt, entries);
  }

  function attach(table) {
    felt = table;
    draw();
  }

  const taps = {};
  if (isFullTable) taps.onSeat = change((seat) => entries.chooseSeat(seat));
  if (form.entries.length > 1 && form.entries.some((entry) => entry.spot)) {
    taps.onSpot = change((seat, spot) => entries.chooseSpot(seat, spot));
  }
  return { dock, attach, taps };
}

function markTable(felt, entries) {
  for (const entry of entries.all.filter(({ spot }) => spot)) {
    const mark = { active: entry === entries.active, text: entries.shownFor(entry) };
    felt.markSpot(entry.seat, entry.spot, mark);
  }
  if (!entries.isFullTable) return;
  for (const seat of entries.seats) felt.markSeat(seat, entries.isSettled(seat));
  if (entries.state.seat !== null) felt.showSeat(entries.state.seat);
}

function readoutOf(entries) {
  const { active, state, form } = entries;
  const lines = (small, large) => [element("small", {}, small), element("b", {}, large)];
  if (active) {
    const earlier = !state.digits && entries.shownFor(active);
    return lines(active.label, earlier || `${form.sign}${state.digits}_`);
  }
  if (!state.done.length) return lines(form.none ? "If none, Done" : "Where first?", "Pick a seat");
  if (entries.isComplete) return lines("Anything more?", "If not, Done");
  // A seat's net has no spot to show it on.
  const [only, another] = entries.atSeat;
  return lines(another ? "Where next?" : `${only.label}: ${entries.shownFor(only)}`, "Pick a seat");
}
