// The docked keypad, which pays, takes or pushes one entry after another.

import { element } from "../dom.js";
import { Entries } from "./entries.js";
import { key } from "./keys.js";

/** Digits make a number, and a key finishes the entry in hand. */
export function keypadForm({ form }, answer, draft) {
  const entries = new Entries(form, draft.saved);
  const { state, seats } = entries;
  const hasOptional = form.entries.some((entry) => entry.optional);
  let felt;

  /** Makes a handler that does something, and then saves and shows the outcome. */
  const change = (action) => (...values) => {
    action(...values);
    draft.save(state);
    draw();
  };

  const after = (list, item, step) => list.at((list.indexOf(item) + step) % list.length);
  const stepEntry = (step) => change(() => entries.choose(after(entries.atSeat, entries.active, step)));
  const stepSeat = (step) => change(() => entries.chooseSeat(after(seats, state.seat, step)));
  const readout = key("Next bet", "ArrowDown", stepEntry(1), { class: "readout", "aria-live": "polite" });
  const extras = element("div", { class: "extras" });
  const done = key("Done", "Enter", () => answer(entries.text), { class: "key main" });
  const digits = [..."123⌫456.7890"].map((label) => {
    if (label === "⌫") return key(label, "Backspace", change(() => entries.erase()), { "aria-label": "Erase" });
    return key(label, label, change(() => entries.type(label)));
  });
  const actions = actionKeys(form, change(finish));
  const dock = element(
    "div",
    { class: "dock keypad" },
    element("div", { class: "entry" }, readout, extras, done),
    element("div", { class: "digits" }, ...digits),
    element("div", { class: "actions" }, ...actions),
    key("Last bet", "ArrowUp", stepEntry(-1), { hidden: true }),
  );
  if (seats.length > 1) {
    dock.append(
      key("Last seat", "ArrowLeft", stepSeat(-1), { hidden: true }),
      key("Next seat", "ArrowRight", stepSeat(1), { hidden: true }),
    );
  }

  function keyOf(label) {
    return entries.active?.keys.find((offered) => offered.label === label);
  }

  function finish(label) {
    entries.finish(keyOf(label));
    if (entries.isComplete && !hasOptional) answer(entries.text);
  }

  function drawExtra(entry) {
    const shown = element("b", {}, entries.resultOf(entry)?.shown ?? "");
    const attributes = { "data-entry": entry.index, "aria-pressed": String(entry === entries.active) };
    return key(entry.label, null, change(() => entries.choose(entry)), attributes, [entry.label, shown]);
  }

  function draw() {
    const { active } = entries;
    readout.replaceChildren(...readoutOf(entries));
    readout.disabled = !entries.atSeat.length;
    readout.dataset.active = active?.index ?? "";
    extras.replaceChildren(...entries.atSeat.filter((entry) => entry.optional).map(drawExtra));
    done.hidden = !hasOptional && !entries.isComplete;
    done.disabled = !entries.isComplete || state.digits !== "";
    for (const digit of digits) {
      digit.disabled = !active || (digit.dataset.key === "." && !form.decimals);
    }
    for (const action of actions) {
      const offered = keyOf(action.dataset.key);
      action.disabled = !offered || (offered.takes_number && !state.digits);
    }
    if (seats.length > 1 && state.seat !== null) felt?.showSeat(state.seat);
    for (const entry of entries.all.filter(({ spot }) => spot)) {
      const text = entries.resultOf(entry)?.shown ?? "";
      felt?.markSpot(entry.seat, entry.spot, { active: entry === active, text });
    }
  }

  function onSpot(seat, spot) {
    const entry = entries.all.find((one) => one.spot === spot && (seats.length === 1 || one.seat === seat));
    if (entry) entries.choose(entry);
  }

  function attach(table) {
    felt = table;
    draw();
  }

  draw();
  const taps = { onSpot: change(onSpot) };
  if (seats.length > 1) taps.onSeat = change((seat) => entries.chooseSeat(seat));
  return { dock, attach, taps: form.entries.length > 1 ? taps : {} };
}

/** One key for each label in the form, so that none moves from one entry to the next. */
function actionKeys(form, onPress) {
  const offered = form.entries.flatMap((entry) => entry.keys);
  const main = offered.find((one) => one.takes_number) ?? offered[0];
  const labels = new Set([main, ...offered].map((one) => one.label));
  const taken = new Set("Q");
  return [...labels].map((label) => {
    const letter = label.toUpperCase().match(/[A-Z]/g)?.find((one) => !taken.has(one));
    taken.add(letter);
    const button = key(label, letter, () => onPress(label));
    if (label === main.label) {
      button.classList.add("main");
      if (main.takes_number) button.setAttribute("aria-keyshortcuts", `${letter} Enter`);
    }
    return button;
  });
}

function readoutOf(entries) {
  const { active, state, form } = entries;
  const lines = (small, large) => [element("small", {}, small), element("b", {}, large)];
  if (!active && entries.isComplete) return lines("Anything more?", "Or Done");
  if (!active) return lines(state.seat === null ? "Where do you start?" : "Where next?", "Pick a seat");
  const label = entries.seats.length > 1 ? `Seat ${active.seat}: ${active.label}` : active.label;
  const earlier = !state.digits && entries.resultOf(active)?.shown;
  return lines(label, earlier || `${form.sign}${state.digits}_`);
}
