// Keys, their shortcuts, and the guard that keeps a stray tap off the next screen.

import { element } from "../dom.js";

const HOLD_MILLIS = 350;
const HINTS = { Enter: "↵", Backspace: "", ArrowLeft: "←", ArrowRight: "→", ArrowDown: "↓" };
const page = document.documentElement;
let release;

/** A button. Its `shortcut` is a key of the keyboard, shown on a desktop. */
export function key(label, shortcut, onPress, attributes = {}, ...face) {
  const button = element("button", { class: "key", "data-key": label, ...attributes });
  button.append(...(face.length ? face : [label]));
  if (shortcut) button.setAttribute("aria-keyshortcuts", shortcut);
  if (shortcut && shortcut !== label) button.dataset.hint = HINTS[shortcut] ?? shortcut;
  button.addEventListener("click", onPress);
  // A clicked key takes no focus, or Enter would press it again.
  button.addEventListener("mousedown", (event) => event.preventDefault());
  return button;
}

function holdInput() {
  page.toggleAttribute("data-held", true);
  clearTimeout(release);
  release = setTimeout(() => page.removeAttribute("data-held"), HOLD_MILLIS);
}

function swallowIfHeld(event) {
  if (!page.hasAttribute("data-held")) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener("click", swallowIfHeld, true);

function pressShortcut(frame, event) {
  const isTheBrowsers = event.ctrlKey || event.metaKey || event.altKey;
  if (isTheBrowsers || document.querySelector("dialog[open]")) return;
  if (event.key === "Enter" && event.target.closest("button, [role=button]")) return;
  for (const button of frame.querySelectorAll("[aria-keyshortcuts]:enabled")) {
    const shortcuts = button.getAttribute("aria-keyshortcuts").toLowerCase().split(" ");
    if (!shortcuts.includes(event.key.toLowerCase()) || button.closest("[inert]")) continue;
    event.preventDefault();
    if (!event.repeat) button.click();
    return;
  }
}

/** An empty screen that has shortcuts and timers until it is closed, and sends one thing at a time. */
export function openScreen(root, send) {
  const frame = element("div", { class: "quiz" });
  const onKey = (event) => pressShortcut(frame, event);
  const timers = [];
  const isBusy = () => frame.ariaBusy === "true";
  root.replaceChildren(frame);
  addEventListener("keydown", onKey);
  frame.addEventListener("click", (event) => isBusy() && event.stopPropagation(), true);
  holdInput();
  return {
    frame,
    every: (millis, action) => timers.push(setInterval(action, millis)),
    whenDrawn: (drawing, show) => drawing.then((felt) => frame.isConnected && show(felt)),
    async send(action, parameters) {
      if (isBusy()) return;
      frame.ariaBusy = "true";
      try {
        await send(action, parameters);
      } finally {
        frame.ariaBusy = "false";
      }
    },
    close() {
      removeEventListener("keydown", onKey);
      timers.forEach(clearInterval);
      holdInput();
    },
  };
}
