// The service worker, which lets the game be opened again with no network.
//
// It asks the network first, so that a new edition shows at once. The game is one file, so nothing else is kept.

/** @typedef {Event & {request: Request, waitUntil(work: Promise<unknown>): void, respondWith(answer: Promise<Response>): void}} WorkerEvent */

const PAGE = new URL("./", location.href).href;
// Other games may share the origin, and its caches.
const cache = () => caches.open(`combinatory ${PAGE}`);

/** @param {Request} request */
async function fresh(request) {
  try {
    const response = await fetch(request);
    if (response.ok) await (await cache()).put(PAGE, response.clone()).catch(() => {});
    return response;
  } catch {
    return (await (await cache()).match(PAGE)) ?? Response.error();
  }
}

addEventListener("install", (event) => /** @type {WorkerEvent} */ (event).waitUntil(fresh(new Request(PAGE))));

addEventListener("fetch", (event) => {
  const asked = /** @type {WorkerEvent} */ (event);
  const [path] = asked.request.url.split(/[?#]/);
  if (path === PAGE || path === `${PAGE}index.html`) asked.respondWith(fresh(asked.request));
});
