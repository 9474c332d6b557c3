/** The page's only way to the server. */

const READ_TIMEOUT_MILLIS = 20_000;

/** Read some of the server's JSON. It throws an Error whose message is a sentence to show. */
export function read(path) {
  return request(path, { signal: AbortSignal.timeout(READ_TIMEOUT_MILLIS) });
}

/** Ask the server to do something. It throws as `read` does. */
export function send(action, details) {
  const headers = { "Content-Type": "application/json" };
  return request(action, { method: "POST", headers, body: JSON.stringify(details) });
}

async function request(path, options) {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Error("Pitbook is not answering. Is it still running?");
  });
  if (response.ok) return response.json();
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `Pitbook refused this, with status ${response.status}.`);
}
