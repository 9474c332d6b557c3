// The page's only way to the trainer. Any action may be sent twice, so retrying is safe.

const SLOW_MILLIS = 3000;
const TIMEOUT_MILLIS = 12000;
const PAUSES_MILLIS = [250, 500, 1000, 2000];

/** The trainer's refusal of a request, in a sentence for the trainee. */
export class Refusal extends Error {}

/**
 * Send an action until it is answered, and give the screen to show.
 * Throws a Refusal, or the reason of `signal` once that is aborted.
 */
export async function call(action, args = {}, signal = undefined) {
  const slow = setTimeout(showConnection, SLOW_MILLIS, "Waiting for a reply…");
  try {
    for (let tries = 0; ; tries += 1) {
      const reply = await attempt(action, args, signal);
      signal?.throwIfAborted();
      if (reply?.screen) return reply;
      if (reply?.error) throw new Refusal(reply.error);
      clearTimeout(slow);
      showConnection("Reconnecting…");
      await pause(PAUSES_MILLIS[tries] ?? PAUSES_MILLIS.at(-1), signal);
      signal?.throwIfAborted();
    }
  } finally {
    clearTimeout(slow);
    showConnection("");
  }
}

/** One try: the reply, or null if it is worth trying again. */
async function attempt(action, args, signal) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timeout = setTimeout(abort, TIMEOUT_MILLIS);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(`/api/1/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(args),
      signal: controller.signal,
    });
    // Too many tries at joining is for the trainee to hear. Anything else waits its turn.
    const mustWait = response.status === 429 && !["code", "name"].includes(action);
    if (mustWait || response.status > 501) return null;
    if (!response.ok && !response.headers.get("Content-Type")?.includes("json")) {
      return { error: `The instructor's computer could not do that (error ${response.status}).` };
    }
    return await response.json();
  } catch {
    return null;
  } finally {
    clearTimeout(timeout);
    signal?.removeEventListener("abort", abort);
  }
}

function pause(millis, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, millis);
    signal?.addEventListener("abort", resolve, { once: true });
  });
}

function showConnection(text) {
  const banner = document.getElementById("connection");
  if (banner.textContent !== text) banner.textContent = text;
}
