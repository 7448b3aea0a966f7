// The browser's Back, in both games. It closes what lies on top, or else leaves one screen, or else leaves the page.
//
// There is an entry of history for each of those layers. It is added as the layer opens, because Chrome's Back skips
// entries that were added without a press. The game never goes back by itself, so there may be entries to spare.

const OVERLAYS = "dialog[open], [data-open]";

let screens = 0;
/** How many entries the game has added, up to the present one. */
let entries = 0;

/** @param {number} depth How many screens Back can leave from the one on show. */
export function setDepth(depth) {
  screens = depth;
  addEntries();
}

/** @param {() => void} leaveScreen */
export function handleBack(leaveScreen) {
  new MutationObserver(addEntries).observe(document.body, { subtree: true, attributeFilter: ["open", "data-open"] });
  entries = presentEntry();
  addEventListener("popstate", () => {
    const isForward = presentEntry() >= entries;
    entries = presentEntry();
    if (isForward || closeOverlay()) return;
    if (screens > 0) leaveScreen();
    else history.back();
  });
}

/** @returns {boolean} Whether one was open. */
function closeOverlay() {
  const overlay = [...document.querySelectorAll(OVERLAYS)].at(-1);
  if (overlay instanceof HTMLDialogElement) overlay.close();
  else overlay?.querySelector(".close")?.dispatchEvent(new MouseEvent("click"));
  return overlay !== undefined;
}

const presentEntry = () => Number(history.state) || 0;

function addEntries() {
  // A frame shares its history with the page around it, and leaves it alone.
  if (top !== self) return;
  const layers = screens + document.querySelectorAll(OVERLAYS).length;
  while (entries < layers) history.pushState(++entries, "");
}
