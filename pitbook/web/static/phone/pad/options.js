// The forms that are answered from a list: one choice, or several picks.

import { element } from "../dom.js";
import { drawCard } from "../felt/cards.js";
import { key } from "./keys.js";

const LONG_LABEL = 10;
const DIGITS = "123456789";
// Q leaves the quiz.
const LETTERS = "ABCDEFGHIJKLMNOPRSTUVWXYZ";

/** The shortcuts of some options: digits, unless they could be taken for a label. */
export function shortcutsFor(options) {
  const hasNumbers = options.some((option) => /^\W?\d/.test(option.label));
  return hasNumbers || options.length > DIGITS.length ? LETTERS : DIGITS;
}

/** Some keys in as few columns as keep them to `rows` rows. */
export function grid(keys, rows) {
  const box = element("div", { class: "options" }, keys);
  box.style.setProperty("--columns", Math.ceil(keys.length / rows));
  const hasLongLabels = keys.some((one) => one.dataset.key.length > LONG_LABEL);
  box.classList.toggle("crowded", hasLongLabels && keys.length > 2 * rows);
  return box;
}

function optionKeys({ form, table }, onPress) {
  const shortcuts = shortcutsFor(form.options);
  const cards = table.hands.flatMap((hand) => hand.cards);
  return form.options.map((option, index) => {
    const card = option.card && cards.find(({ code }) => code === option.card);
    const face = card ? drawCard(card) : option.label;
    const press = () => onPress(index);
    return key(option.label, shortcuts[index], press, { "data-option": index }, face);
  });
}

/** One tap answers. */
export function choiceForm(screen, answer) {
  const keys = optionKeys(screen, (index) => answer(screen.form.options[index].text));
  return { dock: element("div", { class: "dock" }, grid(keys, 4)) };
}

/** Taps turn options on and off, in the dock or on the table's cards. */
export function picksForm(screen, answer, draft) {
  const { options, count, join, none } = screen.form;
  const picked = new Set(draft.saved);
  const keys = optionKeys(screen, toggle);
  const hasCards = options.some((option) => option.card);
  const send = () => answer([...picked].map((index) => options[index].text).join(join) || none);
  const done = key("Done", "Enter", send, { class: "key main" });
  const tally = element("p", { class: "tally", role: "status" });
  const rows = hasCards ? 2 : 3;
  const dock = element("div", { class: "dock" }, grid(keys, rows), count ? tally : done);
  let felt;

  function toggle(index) {
    if (index < 0) return;
    if (!picked.delete(index) && picked.size !== count) picked.add(index);
    draw();
    if (picked.size === count) send();
    else draft.save([...picked]);
  }

  function draw() {
    options.forEach((option, index) => {
      keys[index].setAttribute("aria-pressed", picked.has(index));
      if (option.card) felt?.markCard(option.card, picked.has(index));
    });
    tally.textContent = `${picked.size} of ${count} chosen`;
    done.textContent = picked.size || !none ? "Done" : "None of them";
    done.disabled = !picked.size && !none;
  }

  function attach(table) {
    felt = table;
    draw();
  }

  const onCard = (code) => toggle(options.findIndex((option) => option.card === code));
  draw();
  return { dock, attach, taps: hasCards ? { onCard } : {} };
}
