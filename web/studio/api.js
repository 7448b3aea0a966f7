// Asking the server.

import { byId } from "../shared/dom.js";

/** @import { Call } from "../shared/engine.js" */
/** @import { Answers, Fault } from "./wire.js" */

/** Between tries of a server that has gone, and of one that is busy, which has kept the request waiting already. */
const RETRY_MS = { gone: 1500, busy: 250 };
/** The statuses by which the server says that it has no room for the request just now. */
const BUSY = [429, 503];

/** The requests that are waiting for a busy server. */
let waiting = 0;

/** The server's reason for not answering. Its status is 0 if the server is not there. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Says `back` when a server that had gone away answers again. */
export const server = new EventTarget();

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} [question] A `Blob` is sent as it is, and anything else as JSON.
 * @param {AbortSignal} [signal] Hanging up cancels the server's search.
 * @returns {Promise<Answers[Route]>}
 */
export function ask(route, question, signal) {
  return exchange(route, question, signal, (response) => response.json());
}

/**
 * Asks the application layer itself, as any other front end would.
 * @type {Call}
 */
export function call(method, params, signal) {
  return exchange(`call/${method}`, params, signal, (response) => response.json());
}

/**
 * @param {string} route
 * @param {object} question
 * @param {AbortSignal} [signal]
 */
export function askBytes(route, question, signal) {
  return exchange(route, question, signal, (response) => response.arrayBuffer());
}

/**
 * One of the page's own files.
 * @param {string} path
 */
export async function fetchFile(path) {
  const response = await fetch(path).catch(lost);
  if (!response.ok) throw new Refusal(response.status, `the server has no ${path}`);
  return response.arrayBuffer().catch(lost);
}

/**
 * Hands over each line of JSON as it arrives.
 * @template Line
 * @param {string} route
 * @param {object} question
 * @param {AbortSignal} signal
 * @param {(line: Line) => void} hear
 */
export async function askLines(route, question, signal, hear) {
  const body = await exchange(route, question, signal, async (response) => response.body);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; reader;) {
    const { done, value } = await reader.read().catch(lost);
    signal.throwIfAborted();
    if (done) return;
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) hear(JSON.parse(line));
  }
}

/**
 * @template T
 * @param {string} route
 * @param {object | undefined} question
 * @param {AbortSignal | undefined} signal
 * @param {(response: Response) => Promise<T>} read
 */
async function exchange(route, question, signal, read) {
  const body = question instanceof Blob ? question : JSON.stringify(question);
  const response = await whenAdmitted(() => fetch(`/api/${route}`, { method: "POST", body, signal }).catch(lost));
  if (response.ok) return read(response).catch(lost);
  /** @type {Fault} */
  const fault = await response.json().catch(() => ({ error: `the server answered with status ${response.status}` }));
  const advice = fault.code === "out_of_budget" ? "; ask for less, or use the command, which can take longer" : "";
  throw new Refusal(response.status, fault.error + advice);
}

/**
 * Sends a request again for as long as the server is too busy for it. A refused request has changed nothing.
 * @param {() => Promise<Response>} send
 */
async function whenAdmitted(send) {
  let response = await send();
  if (!BUSY.includes(response.status)) return response;
  waiting++;
  byId("busy").hidden = false;
  try {
    while (BUSY.includes(response.status)) response = await pause(RETRY_MS.busy).then(send);
    return response;
  } finally {
    waiting--;
    byId("busy").hidden = waiting === 0;
  }
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {unknown} error
 * @returns {never}
 */
function lost(error) {
  // That is how `fetch` reports any failure of the network.
  if (!(error instanceof TypeError)) throw error;
  if (byId("gone").hidden) awaitReturn();
  throw new Refusal(0, "the studio's server has stopped");
}

async function awaitReturn() {
  byId("gone").hidden = false;
  let response;
  while (!response?.ok) {
    await pause(RETRY_MS.gone);
    response = await fetch("/api/catalogue", { method: "POST" }).catch(() => undefined);
  }
  byId("gone").hidden = true;
  server.dispatchEvent(new Event("back"));
}
