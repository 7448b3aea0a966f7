// The service worker, which lets the game be opened again with no network.
//
// `combinatory publish` recognises this file by its first line, so that line must not change.
//
// It asks the host first, so that a new edition shows at once. If the host does not give the game in time, the cached
// one shows. The game is one file, so nothing else is kept.

/** @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void, respondWith(answer: Promise<Response>): void}} WorkerEvent */

const PAGE = new URL("./", location.href).href;
/** The key of the time since when the host has had some other page at the game's address. */
const REPLACED = `${PAGE}?replaced`;
/** How long to wait for the host to begin its answer, and to finish it. A later answer is cached for next time. */
const WAIT_MS = { begin: 4000, finish: 20_000 };
/** Another page that stays this long is not maintenance: the maker has put it in the game's place. */
const MAINTENANCE_MS = 7 * 24 * 3600 * 1000;

// Other games may share the origin, and its caches.
const CACHE = `combinatory ${PAGE}`;

/** @type {AbortController | undefined} The last request that the cached game stood in for. */
let overdue;

/** @type {(milliseconds: number) => Promise<undefined>} */
const delay = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * `no-cache` has the browser check with the host, whatever lifetime the host gave its copy.
 * @param {Request | string} request
 * @param {AbortSignal} [signal]
 */
const askHost = (request, signal) => fetch(request, { cache: "no-cache", signal });

/** @param {string} page */
function isWholeGame(page) {
  return page.includes('<meta name="generator" content="Combinatory"') && page.includes("</html>");
}

/**
 * Caches the host's answer if it is the game, and says whether to show it rather than the cached game.
 * @param {Response} response
 */
async function accept(response) {
  // The game has moved.
  if (response.type === "opaqueredirect") return true;
  if (!response.ok) return false;
  const page = await response.clone().text();
  const cache = await caches.open(CACHE);
  if (isWholeGame(page)) {
    const copy = new Response(page, { headers: response.headers });
    // If storage is full, the new edition still shows.
    await cache.put(PAGE, copy).catch(() => {});
    await cache.delete(REPLACED);
    return true;
  }
  const since = await cache.match(REPLACED);
  if (since) return Date.now() - Number(await since.text()) > MAINTENANCE_MS;
  await cache.put(REPLACED, new Response(String(Date.now())));
  return false;
}

/** @param {WorkerEvent} event */
async function respond(event) {
  // Chromium makes a request wait for an earlier one to the same address, even one that hangs.
  overdue?.abort();
  const controller = new AbortController();
  const answer = askHost(event.request, controller.signal);
  const isAccepted = answer.then(accept).catch(() => false);
  event.waitUntil(isAccepted);
  const cached = await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true }).catch(() => {});
  if (!cached) return answer;
  const hasBegun = await Promise.race([answer.catch(() => {}), delay(WAIT_MS.begin)]);
  if (hasBegun && (await Promise.race([isAccepted, delay(WAIT_MS.finish)]))) return answer;
  overdue = controller;
  return cached;
}

addEventListener("install", (event) => {
  // A new worker takes over without waiting for the game's tabs to close.
  /** @type {any} */ (self).skipWaiting();
  /** @type {WorkerEvent} */ (event).waitUntil(askHost(PAGE).then(accept));
});

addEventListener("fetch", (event) => {
  const asked = /** @type {WorkerEvent} */ (event);
  const [path] = asked.request.url.split(/[?#]/);
  if (path === PAGE || path === `${PAGE}index.html`) asked.respondWith(respond(asked));
});
