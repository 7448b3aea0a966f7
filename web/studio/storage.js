// Small choices that survive a reload: the theme, the zoom, and what this tab has open. Work is kept in `documents/`.

export const PREFIX = "combinatory-1:";

/**
 * This tab's own copy comes first, so that two tabs keep their choices apart. A new tab takes up the latest of any.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    const text = JSON.stringify(value);
    sessionStorage.setItem(PREFIX + key, text);
    localStorage.setItem(PREFIX + key, text);
  } catch {
    // No work is lost with a choice, and the documents say when the store is full or switched off.
  }
}
