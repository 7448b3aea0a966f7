// Tells a player whether their game is being kept, in a bar above every screen, and offers them a related game's save.

import { button, fill, html, icon } from "../shared/dom.js";
import { Store } from "./store.js";
import { showTransfer } from "./transfer.js";

/** @import { Words } from "../shared/words.js" */
/** @import { CommonEdition, Save } from "./game.js" */

/** @typedef {{text: string, action?: {label: string, press: () => unknown}, dismiss: () => void}} Notice */

/** The slot of a save that the player has yet to accept or decline. */
const OFFER = "offer";
const WARNED = "warned-of-seven-days";

export class Saving {
  #bar = html("div", { class: "notice", role: "alert" });
  #edition;
  #words;
  #store;
  #save;
  /** @type {Set<string>} The keys of the notices that have been closed since the page opened. */
  #dismissed = new Set();
  #isDamaged = false;

  /**
   * @param {CommonEdition} edition
   * @param {Words} words
   * @param {Store} store
   * @param {Save} save
   */
  constructor(edition, words, store, save) {
    this.#edition = edition;
    this.#words = words;
    this.#store = store;
    this.#save = save;
    document.body.prepend(this.#bar);
    store.addEventListener("change", () => {
      this.#dismissed.delete("not-saved");
      this.#show();
    });
    save.addEventListener("damage", () => {
      this.#isDamaged = true;
      this.#show();
    });
    this.#show();
  }

  /**
   * For a game that has no save yet, finds one that may be from an earlier edition. Two games can have the same
   * levels, so the player decides, unless the save is under this game's own id.
   */
  async findEarlierSave() {
    const { key } = this.#save;
    if (this.#store.text(key) !== null) return;
    const former = new Store(this.#edition.id);
    const isUnclaimed = former.get(key) !== null && former.get(`${key}-identity`) === null;
    if (isUnclaimed && (await this.#save.fits(former.get(key)))) {
      for (const copied of [key, "taught", "theme"]) this.#store.set(copied, former.get(copied));
      return;
    }
    // A pack's levels may all have been replaced, which leaves its endless run and its open chapters.
    let offered = isUnclaimed && key === "progress" ? former : undefined;
    for (const other of Store.allWith(key)) {
      if (!offered && other.get(key) !== null && (await this.#save.fits(other.get(key)))) offered = other;
    }
    if (offered) this.#store.set(OFFER, offered.slot);
    this.#show();
  }

  showTransfer() {
    const risk = this.#risk();
    showTransfer(this.#words, this.#edition.title, this.#save, this.#words.say(risk ?? "saved-here"));
  }

  /** The key of the sentence on why the save may be lost, if there is one. */
  #risk() {
    if (!this.#store.isSaving) return "not-saved";
    // WebKit makes a third-party frame's storage ephemeral, and deletes a site's after seven days without interaction,
    // unless it is on the home screen (webkit.org/tracking-prevention). No API reports either, so this goes by vendor.
    if (!navigator.vendor.startsWith("Apple")) return undefined;
    if (isThirdPartyFrame()) return "saved-until-closed";
    return matchMedia("(display-mode: standalone)").matches ? undefined : "saved-for-a-week";
  }

  /** @returns {Notice | undefined} The most urgent one. */
  #notice() {
    const words = this.#words;
    const store = this.#store;
    const risk = this.#risk();
    const action = { label: words.say("export"), press: () => this.showTransfer() };
    if (risk && risk !== "saved-for-a-week" && !this.#dismissed.has(risk)) {
      return { text: words.say(risk), action, dismiss: () => this.#dismissed.add(risk) };
    }
    if (this.#isDamaged) return { text: words.say("damaged"), dismiss: () => (this.#isDamaged = false) };
    if (typeof store.get(OFFER) === "string") {
      const other = new Store(store.get(OFFER));
      const game = other.get(`${this.#save.key}-identity`)?.id ?? other.slot;
      const accept = { label: words.say("import"), press: () => this.#accept(other) };
      return { text: words.say("earlier-save", { game }), action: accept, dismiss: () => store.set(OFFER, null) };
    }
    if (risk === "saved-for-a-week" && !store.get(WARNED)) {
      return { text: words.say(risk), action, dismiss: () => store.set(WARNED, true) };
    }
    return undefined;
  }

  /** @param {Store} other */
  async #accept(other) {
    this.#store.set(OFFER, null);
    this.#show();
    try {
      await this.#save.add(other.get(this.#save.key));
    } catch {
      this.#save.dispatchEvent(new Event("damage"));
    }
  }

  #show() {
    const notice = this.#notice();
    this.#bar.hidden = !notice;
    if (!notice) return;
    const { text, action, dismiss } = notice;
    const close = () => {
      dismiss();
      this.#show();
    };
    fill(
      this.#bar,
      html("p", {}, text),
      action && button({}, action.press, action.label),
      button({ class: "quiet", "aria-label": this.#words.say("dismiss") }, close, icon("cross")),
    );
  }
}

function isThirdPartyFrame() {
  return [...location.ancestorOrigins].some((ancestor) => ancestor !== location.origin);
}
