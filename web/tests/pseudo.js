// A pseudo-language, which is the English catalogue in Hebrew letters with every word half as long again, and a check
// of how a screen holds it.

import { command } from "./support.js";

const ALEF = 0x5d0;

/** A comment, an id, a placeholder's name, a variant's key, an escape, or else a word. */
const TOKEN = /^#.*|^[\w-]+ =|\$[\w-]+|^ +\*?\[[\w-]+\]|\\u\w{4}|([a-z]+)/gim;

/** @param {string} word */
function disguise(word) {
  const longer = word.toLowerCase().padEnd(Math.ceil(word.length * 1.5), word.toLowerCase());
  return [...longer].map((letter) => String.fromCharCode(ALEF + letter.charCodeAt(0) - "a".charCodeAt(0))).join("");
}

export const PSEUDO = command("language")
  .replace(TOKEN, (token, word) => (word ? disguise(word) : token))
  .replace(/^language = .*/m, "language = he");

/**
 * Runs in the page. It names each English word that can be seen or heard, and each text that leaves its box or the
 * screen. A text may go on below the end of a box that scrolls.
 */
export function faultsOnScreen() {
  /** Text for screen readers, and a long line of arithmetic, which shows only its end. */
  const UNCHECKED = ".spoken, .sums span";
  const faults = new Set();
  const name = (element) => [element.localName, ...element.classList].join(".");
  const checkWords = (text, element) => {
    if (/[a-z]{2}/i.test(text ?? "")) faults.add(`English in ${name(element)}: ${text}`);
  };

  function checkFit(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    // A font's letters may stand a little outside a tight line.
    const slack = parseFloat(getComputedStyle(node.parentElement).fontSize) / 3;
    let canScroll = false;
    let isPlacedFreely = false;
    const check = (box, where) => {
      if (text.left < box.left - 1 || text.right > box.right + 1) return `is too wide for ${where}`;
      if (!canScroll && (text.top < box.top - slack || text.bottom > box.bottom + slack))
        return `is too tall for ${where}`;
    };
    for (let element = node.parentElement; element; element = element.parentElement) {
      const { display, overflowY, position } = getComputedStyle(element);
      canScroll ||= ["auto", "scroll"].includes(overflowY);
      const hasBox = !["inline", "contents"].includes(display);
      const fault = hasBox && !isPlacedFreely && check(element.getBoundingClientRect(), name(element));
      if (fault) return fault;
      isPlacedFreely ||= ["absolute", "fixed"].includes(position);
    }
    return check(new DOMRect(0, 0, innerWidth, innerHeight), "the screen");
  }

  checkWords(document.title, document.head);
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  for (const element of document.body.querySelectorAll(":not(script, noscript)")) {
    for (const attribute of ["aria-label", "aria-description", "title", "placeholder", "data-making"]) {
      checkWords(element.getAttribute(attribute), element);
    }
    const isSeen = front.contains(element) && element.checkVisibility({ visibilityProperty: true });
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      checkWords(node.data, element);
      const fault = isSeen && !element.closest(UNCHECKED) && checkFit(node);
      if (fault) faults.add(`the text of ${name(element.parentElement)} > ${name(element)} ${fault}`);
    }
  }
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth || scrollHeight > clientHeight) faults.add("the page scrolls");
  return [...faults];
}
