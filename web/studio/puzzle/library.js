// The Levels dialog: the user's own levels and packs, their games, the examples, and the pack at hand.

import { button, byId, choose, chosen, fill, html } from "../../shared/dom.js";
import { call } from "../api.js";
import { closeDialogs, openDialog } from "../dialogs.js";
import { onChangeElsewhere, read } from "../documents/database.js";
import { stored, storedCard } from "../documents/list.js";
import { attempt, onPress, report } from "../notices.js";
import { entryCover, storedCover } from "./covers.js";
import { Game, loneGame } from "./game.js";
import { Pager } from "./pager.js";

/** @import { GameHead, LevelHead, PackHead } from "../documents/heads.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Pack } from "./pack.js" */

/** @typedef {{count: number, current: number, card: (index: number) => HTMLElement, empty: string}} Shelf */

const PAGE_SIZE = 12;

export class Library {
  #desk;
  /** @type {Shelf | undefined} */
  #shelf;
  #pager = new Pager(byId("pager"), PAGE_SIZE, (indices) => this.#draw(indices));
  #asked = 0;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    onPress("browse", () => this.#browseHere());
    byId("shelves").addEventListener("change", () => attempt(null, () => this.#list()));
    onChangeElsewhere((id) => {
      if (byId("levels-dialog", HTMLDialogElement).open && this.#isListed(id)) this.#relist().catch(report);
    });
  }

  /** @param {Pack | undefined} pack Without one, the user's own levels. */
  async browse(pack) {
    choose(byId("shelves"), pack === this.#desk.examples ? "examples" : pack ? "pack" : "yours");
    await this.#list();
    openDialog("levels-dialog");
  }

  async #browseHere() {
    const { place, pack } = this.#desk;
    await this.browse(place ? await this.#desk.openPack(place.pack.id) : pack);
  }

  /** @param {string} id Whether a change to this document may change the shelf that is on show. */
  #isListed(id) {
    const { examples, pack } = this.#desk;
    const shelf = chosen(byId("shelves"));
    if (shelf === "examples") return id === examples.gameId;
    return shelf !== "pack" || id === pack?.id || id === pack?.gameId;
  }

  async #relist() {
    await this.#desk.refreshPacks();
    await this.#list(true);
  }

  /** @param {boolean} keepsPage If not, it turns to the level at hand. */
  async #list(keepsPage = false) {
    const { examples, pack } = this.#desk;
    if (!pack && chosen(byId("shelves")) === "pack") choose(byId("shelves"), "yours");
    const name = chosen(byId("shelves"));
    const asked = ++this.#asked;
    const shown = name === "examples" ? examples : name === "pack" ? pack : undefined;
    byId("shelf").ariaBusy = "true";
    const shelf = await (shown ? this.#packShelf(shown) : this.#storedShelf(name === "games"));
    if (asked !== this.#asked) return;
    byId("pack-name").textContent = pack?.name ?? "";
    byId("pack-shelf").hidden = !pack;
    byId("shelf").ariaBusy = null;
    this.#shelf = shelf;
    byId("arrange").hidden = byId("shelf-publish").hidden = name !== "pack";
    if (!keepsPage) this.#pager.reveal(shelf.current);
    this.#pager.show(shelf.count);
  }

  /**
   * @param {Pack} pack
   * @returns {Promise<Shelf>}
   */
  async #packShelf(pack) {
    await pack.refresh();
    const { file, levels } = pack;
    const { place } = this.#desk;
    const progress = await Game.withId(pack.gameId).progress();
    // The levels can be opened without their stars.
    const map = await call("map", { pack: file, progress }).catch(() => undefined);
    const left = (await stored("game")).find((game) => game.id === pack.gameId)?.from?.index;
    const current = place?.pack === pack ? place.index : (left ?? -1);
    /** @param {number} index */
    const card = (index) => {
      const open = () => attempt(null, () => this.#desk.openEntry(pack, index).then(closeDialogs));
      const cover = entryCover(levels[index], index, map?.cards[index]);
      return html("li", {}, button({ class: "cover", "aria-current": index === current && "true" }, open, ...cover));
    };
    return { count: levels.length, current, card, empty: "" };
  }

  /**
   * @param {boolean} isOfGames
   * @returns {Promise<Shelf>}
   */
  async #storedShelf(isOfGames) {
    const games = await stored("game");
    const heads = isOfGames ? games : await stored("level", "pack");
    /** @param {number} index */
    const card = (index) => {
      const head = heads[index];
      const game = games.find(({ id }) => id === (head.kind === "level" ? loneGame(head.puzzle) : head.id));
      const { history, pack } = this.#desk;
      const mark = head.kind === "pack" ? { isCurrent: head.id === pack?.id } : { current: history.level };
      const actions = { open: () => this.#open(head), relist: () => this.#relist() };
      return storedCard(head, storedCover(head, game), { ...mark, ...actions });
    };
    const empty = isOfGames ? "Each game that you begin" : "Each level that you make, change or import, and each pack,";
    return { count: heads.length, current: 0, card, empty: `${empty} will be kept here.` };
  }

  /** @param {LevelHead | PackHead | GameHead} head */
  async #open(head) {
    const desk = this.#desk;
    if (head.kind === "pack") return this.browse(await desk.openPack(head.id));
    if (head.kind === "level") await desk.openLevel(head.id, desk.isPlaying || !head.isOwn);
    else {
      const pack = head.from && (await desk.openPack(head.from.pack));
      const sheet = /** @type {any} */ ((await read(head.id))?.parts.get("sheet"));
      const index = pack?.indexOf(sheet.source, head.from?.index ?? 0) ?? -1;
      await (pack && index >= 0 ? desk.openEntry(pack, index, true) : desk.receive(sheet, true));
    }
    return closeDialogs();
  }

  /** @param {number[]} indices */
  #draw(indices) {
    const { card, empty } = /** @type {Shelf} */ (this.#shelf);
    fill(byId("shelf"), ...indices.map(card), !indices.length && html("li", { class: "help" }, empty));
  }
}
