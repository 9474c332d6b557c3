// The form that builds an amount out of chips.

import { element } from "../dom.js";
import { drawChips } from "../felt/chips.js";
import { key } from "./keys.js";
import { grid, shortcutsFor } from "./options.js";

/** Each tap adds a chip to its stack. */
export function chipsForm({ form }, answer, draft) {
  // The index of each chip that has been added, in order.
  const added = draft.saved ?? [];
  const shortcuts = shortcutsFor(form.chips);
  const keys = form.chips.map((chip, index) => {
    const add = () => change(() => added.push(index));
    return key(chip.label, shortcuts[index], add, { class: "key cut", "data-option": index });
  });
  const undo = key("Undo", "Backspace", () => change(() => added.pop()));
  const done = key("Done", "Enter", send, { class: "key main" });
  const countOf = (index) => added.filter((chip) => chip === index).length;

  function change(action) {
    action();
    draft.save(added);
    draw();
  }

  function draw() {
    form.chips.forEach((chip, index) => {
      const count = countOf(index);
      const stack = drawChips([{ ...chip, count: Math.max(count, 1) }]);
      stack.ariaHidden = "true";
      keys[index].classList.toggle("unused", !count);
      keys[index].replaceChildren(stack, count ? `${count} × ${chip.label}` : chip.label);
    });
    undo.disabled = done.disabled = !added.length;
  }

  function send() {
    const texts = form.chips.map((chip, index) => chip.text.replace("{n}", countOf(index)));
    answer(texts.filter((_, index) => countOf(index)).join(form.join));
  }

  draw();
  return { dock: element("div", { class: "dock" }, grid(keys, 2), grid([undo, done], 1)) };
}
