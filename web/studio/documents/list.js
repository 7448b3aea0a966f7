// A list of stored documents to return to, each of which can be deleted.

import { button, html, icon } from "../../shared/dom.js";
import { attempt, note } from "../notices.js";
import { allHeads, erase, read, write } from "./database.js";
import { lock } from "./stored.js";
import { keepAgain } from "./unkept.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Head } from "./heads.js" */

/** @typedef {Pick<import("./stored.js").Stored<Head>, "head" | "isHeld" | "erase" | "restore">} Open */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Head} head */
export const when = (head) => WHEN.format(head.changed);

/**
 * @template {Head["kind"]} Kind
 * @param {Kind[]} kinds
 */
export async function stored(...kinds) {
  const heads = await allHeads().catch(() => []);
  return /** @type {Extract<Head, {kind: Kind}>[]} */ (heads.filter(({ kind }) => kinds.some((one) => one === kind)));
}

/**
 * @param {Element} picture
 * @param {string} name
 * @param {string} about
 * @param {Child} [more]
 */
export function cover(picture, name, about, more) {
  return [
    picture,
    html("span", {}, html("strong", { dir: "auto" }, name), html("span", { class: "help" }, about), more),
  ];
}

/**
 * @param {Head} head
 * @param {Child[]} content
 * @param {object} how
 * @param {Open} [how.current] The level or world that this tab has open.
 * @param {boolean} [how.isCurrent]
 * @param {() => Promise<unknown>} how.open
 * @param {() => Promise<unknown>} how.relist
 */
export function storedCard(head, content, { current, isCurrent = current?.head.id === head.id, open, relist }) {
  const remove = async () => {
    const undo = await discard(head, isCurrent && current?.isHeld ? current : undefined);
    await relist();
    note(`Deleted “${head.name}”.`, { label: "Undo", run: () => undo().then(relist) });
  };
  const label = `Delete ${head.name}`;
  return html(
    "li",
    {},
    button({ class: "cover", "aria-current": isCurrent && "true" }, () => attempt(null, open), ...content),
    button({ class: "quiet corner", "aria-label": label, title: label }, () => attempt(null, remove), icon("bin")),
  );
}

/**
 * @param {Head} head
 * @param {Open | undefined} held
 * @returns What brings it back.
 */
async function discard({ id, kind }, held) {
  const unlock = held ? undefined : await lock(id, false);
  if (!held && !unlock) throw new Error(`that ${kind} is open in another tab`);
  const found = await read(id);
  await (held ? held.erase() : erase(id).finally(unlock));
  await keepAgain();
  return async () => {
    if (!found) return;
    await write(found.head, found.parts);
    await held?.restore(id);
  };
}
