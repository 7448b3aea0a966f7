// What survives a reload.

/** Raised when a stored shape changes, so that a page never reads what another release wrote. */
const PREFIX = "combinatory-1:";

/**
 * This tab's own copy comes first, so that two tabs keep their work apart. A new tab takes up the latest of any.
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
 * @returns Whether the browser kept it. Its storage may be full, or switched off.
 */
export function remember(key, value) {
  try {
    const text = JSON.stringify(value);
    sessionStorage.setItem(PREFIX + key, text);
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * For packs and worlds, which are too large for {@link recall}.
 * @template T
 * @param {string} key
 * @returns {Promise<T | undefined>}
 */
export function recallLarge(key) {
  return transact("readonly", (store) => store.get(key)).catch(() => undefined);
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export async function rememberLarge(key, value) {
  await transact("readwrite", (store) => store.put(value, key)).catch(() => {
    throw new Error(`the browser has no room to keep this ${key} for your next visit`);
  });
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
function transact(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(PREFIX);
    opening.onupgradeneeded = () => opening.result.createObjectStore("large");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("large", mode);
      const request = use(transaction.objectStore("large"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}
