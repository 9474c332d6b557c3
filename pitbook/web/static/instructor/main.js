/** Starts the instructor's page, and keeps it up to date. */

import { read, send } from "./api.js";
import { setUpClass, showClass } from "./class.js";
import { setUpExam } from "./exam.js";
import { showNotice } from "./messages.js";
import { byId } from "./parts.js";
import { loadResults, setUpResults } from "./results.js";
import { setUpWaiting, showWaiting } from "./waiting.js";

const POLL_MILLIS = 2000;
// The roster reads all the records. So it is fetched when an exam changes, and otherwise seldom.
const ROSTER_MILLIS = 20_000;

let latestPoll = 0;
let timer = null;
let results = { stamp: null, at: 0, isLoading: false };

async function poll() {
  clearTimeout(timer);
  const number = ++latestPoll;
  try {
    const room = await read("class");
    // An action has asked again since, so this answer may be from before it.
    if (number !== latestPoll) return;
    showWaiting(room.waiting);
    showClass(room);
    showConnection("");
    refreshResults(room.results_stamp);
  } catch (error) {
    if (number !== latestPoll) return;
    showConnection(`${error.message} What is shown may be out of date.`);
  }
  if (!document.hidden) timer = setTimeout(poll, POLL_MILLIS);
}

async function refreshResults(stamp) {
  const isFresh = stamp === results.stamp && Date.now() - results.at < ROSTER_MILLIS;
  if (isFresh || results.isLoading) return;
  results = { stamp, at: Date.now(), isLoading: true };
  await loadResults().catch((error) => {
    showNotice({ problems: [`The roster could not be read. ${error.message}`] });
  });
  results.isLoading = false;
}

function showConnection(text) {
  const banner = byId("connection");
  // Setting it again would have a screen reader say it again.
  if (banner.textContent !== text) banner.textContent = text;
}

async function act(action, details) {
  const outcome = await send(action, details).catch((error) => ({ problems: [error.message] }));
  showNotice(outcome);
  await poll();
  return outcome.problems.length === 0;
}

setUpWaiting(act);
setUpClass(act);
setUpExam(act);
setUpResults();
document.addEventListener("visibilitychange", () => document.hidden || poll());
poll();
