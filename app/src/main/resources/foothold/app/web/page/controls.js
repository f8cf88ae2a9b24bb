// Small controls that several views share.

import { html, svg } from "./dom.js";
import { say } from "./words.js";

const ICONS = {
  first: "M6 6v12M18 6l-7 6 7 6",
  back: "M15 6l-7 6 7 6",
  forward: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  run: "M8 5.5v13l10.5-6.5z",
  pause: "M9 6v12M15 6v12",
  less: "M7 12h10",
  more: "M7 12h10M12 7v10",
  close: "M7 7l10 10M17 7L7 17",
  paste: "M9 5H6v15h12V5h-3M9 3.5h6v3H9z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  save: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
  resize: "M18 8L8 18M18 14l-4 4",
  exit: "M7 20V4.5h11l-3 4 3 4H7",
  d: "M12 5v14M6.5 13.5L12 19l5.5-5.5",
  l: "M19 12H5M10.5 6.5L5 12l5.5 5.5",
  r: "M5 12h14M13.5 6.5L19 12l-5.5 5.5",
  u: "M12 19V5M6.5 10.5L12 5l5.5 5.5",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(name, label, onclick) {
  return html("button", { class: "plain", title: label, "aria-label": label, "data-key": name, onclick }, icon(name));
}

/**
 * Returns a row of buttons, one of which is the current one.
 * @template {string} T
 * @param {T[]} names
 * @param {T | undefined} current
 * @param {(name: T) => string} label
 * @param {(name: T) => void} choose
 */
export function tabs(names, current, label, choose) {
  return names.map((name) =>
    html(
      "button",
      { class: "tab", "aria-current": name === current && "true", "data-key": name, onclick: () => choose(name) },
      label(name),
    ),
  );
}

/** A whole number of any size, to type or to step with the buttons and the arrow keys. */
export class Stepper {
  #shown = 0n;
  #least = 0n;
  #most = 0n;

  /**
   * @param {string} label
   * @param {(value: bigint) => void} change
   */
  constructor(label, change) {
    const offer = (/** @type {bigint} */ wanted) => {
      const value = wanted < this.#least ? this.#least : wanted > this.#most ? this.#most : wanted;
      this.input.value = String(value);
      if (value === this.#shown) return;
      this.#shown = value;
      change(value);
    };
    const typed = () => {
      const digits = this.input.value.replace(/[\s,]/g, "");
      return /^\d+$/.test(digits) ? BigInt(digits) : this.#shown;
    };
    this.input = html("input", {
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": label,
      onchange: () => offer(typed()),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
        event.preventDefault();
        offer(typed() + (event.key === "ArrowUp" ? 1n : -1n));
      },
    });
    const less = iconButton("less", say("less", label), () => offer(this.#shown - 1n));
    const more = iconButton("more", say("more", label), () => offer(this.#shown + 1n));
    less.tabIndex = more.tabIndex = -1;
    this.element = html("div", { class: "stepper" }, html("span", {}, label), html("div", {}, less, this.input, more));
  }

  /**
   * @param {number | string | bigint} value
   * @param {number} least
   * @param {number | string | bigint} most
   */
  show(value, least, most) {
    if (BigInt(value) !== this.#shown || !this.input.value) this.input.value = String(value);
    [this.#shown, this.#least, this.#most] = [value, least, most].map(BigInt);
    this.element.classList.toggle("long", String(value).length > 5);
  }
}
