import { element } from "../dom.js";
import { pressShortcut } from "./keys.js";

const STRAY_TAP_MILLIS = 350;

/**
 * An empty screen, with shortcuts and timers. It is busy, and takes no tap or key, while it waits
 * for a reply and for a moment after `start`, so that a second tap never lands on it.
 */
export function openView(root, send) {
  const frame = element("div", { class: "quiz", "aria-busy": true });
  const isBusy = () => frame.getAttribute("aria-busy") === "true";
  const setBusy = (busy) => frame.setAttribute("aria-busy", busy);
  const onKey = (event) => pressShortcut(frame, event);
  const timers = [];
  frame.addEventListener("click", (event) => isBusy() && event.stopPropagation(), true);
  root.append(frame);

  function cleanUp() {
    removeEventListener("keydown", onKey);
    timers.forEach(clearInterval);
  }

  return {
    frame,
    every: (millis, action) => timers.push(setInterval(action, millis)),
    async send(action, args) {
      if (isBusy()) return;
      setBusy(true);
      await send(action, args);
      setBusy(false);
    },
    start() {
      addEventListener("keydown", onKey);
      setTimeout(setBusy, STRAY_TAP_MILLIS, false);
      return cleanUp;
    },
  };
}
