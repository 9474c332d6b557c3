// Keys, and the shortcuts that press them.

import { element } from "../dom.js";

const HINTS = { Enter: "↵", Backspace: "⌫", ArrowLeft: "←", ArrowRight: "→" };

/** A button that shows `face`, or else its label. A desktop also shows its `shortcut`. */
export function key(label, shortcut, onclick, attributes = {}, face = label) {
  const hint = HINTS[shortcut] ?? shortcut;
  const usual = {
    class: "key",
    "data-key": label,
    "data-hint": hint === label ? null : hint,
    "aria-keyshortcuts": shortcut,
    onclick,
    // A clicked key takes no focus, or Enter would press it again.
    onmousedown: (event) => event.preventDefault(),
  };
  return element("button", { ...usual, ...attributes }, face);
}

/** Press the key in `frame` that has this keystroke as a shortcut. */
export function pressShortcut(frame, event) {
  const isTheBrowsers = event.ctrlKey || event.metaKey || event.altKey;
  if (isTheBrowsers || document.querySelector("dialog[open]")) return;
  if (event.key === "Enter" && event.target.closest("button, [role=button]")) return;
  const button = frame.querySelector(`[aria-keyshortcuts~="${CSS.escape(event.key)}" i]:enabled`);
  if (!button || button.closest("[inert]")) return;
  event.preventDefault();
  // From here on Enter is a shortcut again, and not a press of what Tab last came to.
  frame.querySelector("h1")?.focus();
  if (!event.repeat) button.click();
}
