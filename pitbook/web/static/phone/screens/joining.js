// The screens between a phone and the table.

import { element } from "../dom.js";
import { button, crest, scroller, showPage } from "./page.js";

/** Ask for the class's short code. */
export function showCode(root, screen, send) {
  const attributes = { id: "code", inputmode: "numeric", autofocus: true };
  showPage(root, {
    body: crest("Pitbook", "Scan the instructor's QR code, or type the code beside it."),
    dock: field("Class code", attributes, (code) => send("code", { code })),
  });
}

/** Offer the free names of the class list, and a field that narrows them or takes another. */
export function showName(root, { names }, send) {
  const join = (name) => send("name", { name });
  const buttons = names.map((name, index) => button(`name-${index}`, name, () => join(name)));
  const oninput = ({ target }) => {
    const typed = target.value.trim().toLowerCase();
    for (const choice of buttons) choice.hidden = !choice.textContent.toLowerCase().includes(typed);
  };
  const hasList = names.length > 0;
  const attributes = { id: "name", autocapitalize: "words", autofocus: !hasList, oninput };
  showPage(root, {
    body: [
      crest("Who is dealing?"),
      hasList && scroller("The class list", element("div", { class: "names" }, buttons)),
    ],
    dock: field(hasList ? "Tap your name above, or type it" : "Your name", attributes, join),
  });
}

/** Wait for the instructor to let this phone use a name. */
export function showWaiting(root, { name }, send) {
  showPage(root, {
    body: crest(name, "This name has been used before.", "Ask the instructor to let you in."),
    dock: button("sign-out", "Use another name", () => send("sign-out")),
  });
}

/** Say what went wrong, when there is no other screen to show. */
export function showTrouble(root, { sentence }, send) {
  // A browser keeps a module's failure to load until a reload, which needs the connection back.
  const tryAgain = () => send("state").then(() => location.reload());
  showPage(root, {
    body: crest("Something went wrong", sentence, "If it happens again, tell the instructor."),
    dock: button("reload", "Try again", tryAgain, "primary"),
  });
}

function field(label, attributes, onText) {
  const plain = { type: "text", autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const input = element("input", { ...plain, required: true, enterkeyhint: "go", ...attributes });
  const onsubmit = (event) => {
    event.preventDefault();
    onText(input.value);
  };
  const join = element("button", { id: "do-join", class: "button primary" }, "Join");
  const error = element("p", { id: "field-error", role: "alert" });
  input.setAttribute("aria-describedby", error.id);
  return element("form", { onsubmit }, error, element("label", {}, label, input), join);
}
