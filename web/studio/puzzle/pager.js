// A long list, a page at a time.

import { button, enable, html, icon } from "../../shared/dom.js";
import { grouped } from "../../shared/text.js";

export class Pager {
  #element;
  #size;
  #draw;
  #count = 0;
  #page = 0;
  #field = html("input", { type: "number", min: 1 });
  #pages = html("span");
  #previous = button(
    { class: "quiet", "aria-label": "Previous page" },
    () => this.#turnTo(this.#page - 1),
    icon("left"),
  );
  #next = button({ class: "quiet", "aria-label": "Next page" }, () => this.#turnTo(this.#page + 1), icon("right"));

  /**
   * @param {HTMLElement} element
   * @param {number} size The items on a page.
   * @param {(indices: number[]) => void} draw
   */
  constructor(element, size, draw) {
    this.#element = element;
    this.#size = size;
    this.#draw = draw;
    element.toggleAttribute("data-repeats", true);
    element.append(
      this.#previous,
      html("label", { class: "row soft" }, "Page ", this.#field, " ", this.#pages),
      this.#next,
    );
    this.#field.addEventListener("change", () => this.#turnTo(Math.floor(Number(this.#field.value)) - 1));
  }

  /**
   * Picks the page that is shown next.
   * @param {number} index An item on it.
   */
  reveal(index) {
    this.#page = Math.floor(index / this.#size);
    return this;
  }

  /** @param {number} count */
  show(count) {
    this.#count = count;
    this.#turnTo(this.#page);
  }

  /** @param {number} page */
  #turnTo(page) {
    const pages = Math.max(1, Math.ceil(this.#count / this.#size));
    this.#page = Math.max(0, Math.min(page, pages - 1));
    const first = this.#page * this.#size;
    this.#element.hidden = pages === 1;
    this.#field.value = String(this.#page + 1);
    this.#pages.textContent = `of ${grouped(pages)}`;
    enable(this.#previous, this.#page > 0);
    enable(this.#next, this.#page + 1 < pages);
    this.#draw(Array.from({ length: Math.min(this.#size, this.#count - first) }, (_, offset) => first + offset));
  }
}
