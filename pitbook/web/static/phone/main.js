// Decides when to ask the trainer, and which of its replies reach the screen.

import { call, Refusal } from "./api.js";
import { goBack } from "./back.js";
import { current, show, showNotice, showRefusal } from "./stage.js";

const POLL_MILLIS = 3000;
// Where a phone lies idle until the instructor lets it in, or sets it an exam.
const POLLED = ["home", "waiting", "summary"];

let queue = Promise.resolve();
let queued = 0;
let refreshing = null;

/** Run a job after those before it, so that there is one request at a time. */
function enqueue(job) {
  queued += 1;
  queue = queue.then(job).catch(showTrouble).finally(() => (queued -= 1));
  return queue;
}

/** Send what the trainee did, and show what comes back. */
function send(action, args = {}) {
  const sentFrom = current();
  // By this the trainer knows a retry from a new start.
  if (action === "start") {
    args = { request: crypto.getRandomValues(new Uint32Array(3)).join("-"), ...args };
  }
  refreshing?.abort();
  return enqueue(async () => {
    // A second tap on a screen that the first has since replaced.
    if (current() !== sentFrom) return;
    showNotice("");
    try {
      await show(await call(action, args), send);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const screen = await call("state");
      // A question has taken its answer, so it is drawn again even if it is the same.
      if ("number" in current() || isNews(screen)) await show(screen, send);
      showRefusal(error.message);
    }
  });
}

/** Ask what should be on the screen. Anything that the trainee does cancels this. */
function refresh() {
  if (queued > 0 || document.hidden) return;
  refreshing = new AbortController();
  const { signal } = refreshing;
  enqueue(async () => {
    try {
      const screen = await call("state", {}, signal);
      if (isNews(screen)) await show(screen, send, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  });
}

/** Whether a reply that the trainee did not ask for should replace the screen. */
function isNews(screen) {
  const shown = current();
  const isTyping = document.querySelector("input[type=text]:valid, select:focus") !== null;
  if (screen.screen === shown.screen && isTyping) return false;
  const content = (reply) => JSON.stringify({ ...reply, notice: undefined, message: undefined });
  return content(screen) !== content(shown);
}

function showTrouble(error) {
  if (error instanceof Refusal) return show({ screen: "trouble", sentence: error.message }, send);
  console.error(error);
  return show({ screen: "trouble", sentence: "This screen could not be shown." }, send);
}

setInterval(() => POLLED.includes(current().screen) && refresh(), POLL_MILLIS);
document.addEventListener("visibilitychange", refresh);
addEventListener("pageshow", refresh);
addEventListener("online", refresh);
addEventListener("popstate", () => goBack(current(), send, showNotice));
refresh();
