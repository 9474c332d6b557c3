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
    return key(chip.label, shortcuts[index], add, { "data-option": index });
  });
  const undo = key("Undo", "Backspace", () => change(() => added.pop()));
  const done = key("Done", "Enter", send, { class: "key main" });
  const stacks = element("div", { class: "stacks" });
  const countOf = (index) => added.filter((chip) => chip === index).length;

  function change(action) {
    action();
    draft.save(added);
    draw();
  }

  function draw() {
    form.chips.forEach((chip, index) => {
      const count = countOf(index);
      const stack = chip.colour && drawChips([{ ...chip, count: 1 }]);
      keys[index].replaceChildren(
        element("span", { "aria-hidden": true }, stack),
        chip.label,
        element("b", { class: "count" }, count ? `× ${count}` : ""),
      );
    });
    const built = form.chips.map((chip, index) => ({ ...chip, count: countOf(index) }));
    stacks.replaceChildren(drawChips(built.filter(({ count, colour }) => count && colour).reverse()));
    undo.disabled = done.disabled = !added.length;
  }

  function send() {
    const texts = form.chips.map((chip, index) => chip.text.replace("{n}", countOf(index)));
    answer(texts.filter((_, index) => countOf(index)).join(form.join));
  }

  draw();
  const rows = keys.length > 8 ? 3 : 2;
  const dock = element("div", { class: "dock" }, grid(keys, rows), grid([undo, done], 1));
  // The spots of a call bet have no colour, and are only counted.
  return { dock, attach: (felt) => form.chips[0].colour && felt.element.after(stacks) };
}
