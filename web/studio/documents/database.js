// The browser's database of documents. Each has a small head, which the lists show, and named parts.

/** @import { Head } from "./heads.js" */

/** @typedef {Map<string, unknown>} Parts */

const STORES = ["heads", "parts"];

/** @type {Promise<IDBDatabase> | undefined} It stays open, so that a write begins in the task that asks for it. */
let connection;

/** Carries the id of each document that is written or erased, to every other tab. */
const channel = new BroadcastChannel("combinatory-documents");

/** @param {(id: string) => void} hear Is told of each document that another tab writes or erases. */
export function onChangeElsewhere(hear) {
  channel.addEventListener("message", ({ data }) => hear(data));
}

/** @returns {Promise<Head[]>} The most recently changed first. */
export async function allHeads() {
  const [heads] = await transact("readonly", (store) => [store.getAll()]);
  return /** @type {Head[]} */ (heads).sort((a, b) => b.changed - a.changed);
}

/**
 * @param {string} id
 * @returns {Promise<{head: Head, parts: Parts} | undefined>}
 */
export async function read(id) {
  const [head, records] = await transact("readonly", (heads, parts) => [heads.get(id), parts.getAll(partsOf(id))]);
  const parts = /** @type {{name: string, value: unknown}[]} */ (records);
  return head && { head, parts: new Map(parts.map(({ name, value }) => [name, value])) };
}

/**
 * Writes a head and some of its parts: all of them, or none.
 * @param {Head} head
 * @param {Parts} changes A part that is `undefined` is removed.
 */
export async function write(head, changes) {
  await transact("readwrite", (heads, parts) => [
    heads.put(head),
    ...[...changes].map(([name, value]) =>
      value === undefined ? parts.delete([head.id, name]) : parts.put({ id: head.id, name, value }),
    ),
  ]);
  channel.postMessage(head.id);
}

/** @param {string} id */
export async function erase(id) {
  await transact("readwrite", (heads, parts) => [heads.delete(id), parts.delete(partsOf(id))]);
  channel.postMessage(id);
}

/** @param {string} id An array sorts after every string. */
const partsOf = (id) => IDBKeyRange.bound([id], [id, []]);

/**
 * @param {IDBTransactionMode} mode
 * @param {(heads: IDBObjectStore, parts: IDBObjectStore) => IDBRequest[]} use
 * @returns {Promise<any[]>} The result of each request.
 */
async function transact(mode, use) {
  const transaction = (await (connection ??= connect())).transaction(STORES, mode);
  const requests = use(transaction.objectStore("heads"), transaction.objectStore("parts"));
  // Left to itself it would wait for this page to hear of each request, and the page may be closing.
  transaction.commit();
  await ended(transaction);
  return requests.map((request) => request.result);
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<unknown>}
 */
export function ended(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("combinatory-documents", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("heads", { keyPath: "id" });
      opening.result.createObjectStore("parts", { keyPath: ["id", "name"] });
    };
    opening.onerror = () => {
      connection = undefined;
      reject(opening.error);
    };
    opening.onsuccess = () => {
      const database = opening.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        connection = undefined;
      };
      resolve(database);
    };
  });
}
