// The phone's Back gesture, which would otherwise leave the page from any screen.

// From these there is nowhere to go but out of the page.
const OUTERMOST = ["code", "name", "waiting", "trouble", "home"];

/** Give Back a step of history to undo, if this screen has a use for it. */
export function catchBack({ screen }) {
  if (!OUTERMOST.includes(screen) && history.state === null) history.pushState("inside", "");
}

/** Go up one level. A stray swipe must not end a quiz, so there Back only says how to. */
export function goBack(shown, send, showNotice) {
  const isForward = history.state !== null;
  if (isForward) return;
  catchBack(shown);
  const sheet = document.querySelector("dialog[open]");
  if (sheet) sheet.close();
  else if (OUTERMOST.includes(shown.screen)) history.back();
  else if (shown.screen === "lesson") document.querySelector("#do-rule, #do-course")?.click();
  else if ("number" in shown) showNotice("To stop, tap Leave.");
  else send("home");
}
