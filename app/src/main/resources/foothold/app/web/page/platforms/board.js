// Draws a platform board: the platforms, the players, and the moves on offer.

import { isBlocked, mapCells, same } from "../case.js";
import { icon } from "../controls.js";
import { fill, html, set } from "../dom.js";
import { Grid, put } from "../grid/grid.js";
import { say } from "../words.js";

/** @import { Case } from "../case.js" */
/** @import { Ending, Moment, Player, Step, Verdict } from "./answers.js" */

/** @type {Player[]} */
export const PLAYERS = ["A", "B"];

/** @param {Player} player */
export function token(player) {
  return html("span", { class: `token ${player}` }, player);
}

export class Board {
  grid = new Grid();
  #slots = html("div", { class: "slots" });
  #pieces = PLAYERS.map((player, marker) => html("div", { class: "piece", "data-marker": marker }, token(player)));
  #offers = html("div", { class: "offers" });
  /** @type {Case | undefined} */
  #value;

  constructor() {
    this.grid.field.classList.add("board");
    this.grid.field.append(this.#slots, ...this.#pieces, this.#offers);
  }

  /**
   * Shows a case after some moves, with none on offer.
   * @param {Case} value
   * @param {Step[]} played
   * @param {Ending} [ending]
   */
  show(value, played, ending) {
    if (value !== this.#value) this.#build(value);
    const falls = new Map(played.map((step, index) => [String(step.from), { by: step.player, number: index + 1 }]));
    for (const slot of this.#slots.children) {
      const fall = falls.get(slot.getAttribute("data-cell") ?? "");
      set(slot, { "data-fallen": fall?.number, "data-by": fall?.by });
    }
    const cells = PLAYERS.map((player, i) => played.findLast((step) => step.player === player)?.to ?? value.markers[i]);
    this.#pieces.forEach((piece, index) => {
      put(piece, cells[index]).classList.toggle("sharing", same(cells[0], cells[1]));
      set(piece, {
        role: "img",
        "aria-label": say("cell", ...cells[index], PLAYERS[index]),
        "data-lost": ending?.loser === PLAYERS[index] && ending.cause,
        "data-to-move": false,
      });
    });
    fill(this.#offers);
  }

  /**
   * Marks whose turn it is and each legal move, with its verdict if the moment has a solution.
   * @param {Moment} moment
   * @param {(step: Step) => void} [play]
   */
  offer({ mover, legalMoves, solution }, play) {
    set(this.#pieces[PLAYERS.indexOf(mover)], { "data-to-move": legalMoves.length > 0 });
    if (play) this.grid.reveal(this.#pieces[PLAYERS.indexOf(mover)]);
    const offers = legalMoves.map((step, index) => {
      const verdict = solution?.moves[index];
      const occupied = this.#pieces.some((piece) => piece.dataset.cell === String(step.to));
      const offer = html(
        "div",
        {
          class: `offer ${mover}`,
          "data-move": step.move,
          "data-best": verdict?.best,
          "data-occupied": occupied,
          "data-playable": Boolean(play),
          onclick: play && (() => play(step)),
        },
        icon(step.move),
        verdict ? label(verdict, mover, occupied) : html("span", { class: "dot" }),
      );
      return put(offer, step.to);
    });
    fill(this.#offers, ...offers);
  }

  /**
   * Marks the move on offer that was really played.
   * @param {Step} step
   */
  markPlayed(step) {
    this.#offers.querySelector(`[data-move="${step.move}"]`)?.append(html("small", {}, say("review.played")));
  }

  /** @param {Case} value */
  #build(value) {
    this.#value = value;
    this.grid.fit(value);
    const slots = mapCells(value, (cell) =>
      put(html("div", { class: isBlocked(value, cell) ? "slot gap" : "slot" }), cell),
    );
    fill(this.#slots, ...slots.flat());
  }
}

/**
 * @param {Verdict} verdict
 * @param {Player} mover
 * @param {boolean} onOpponent whether to name the mover, since the label would read as the opponent's verdict
 */
function label({ winner, best, words }, mover, onOpponent) {
  const star = best && html("i", {}, "★");
  return html(
    "span",
    { class: `verdict ${winner === mover ? "wins" : "loses"}` },
    star,
    onOpponent && `${mover} `,
    words,
  );
}
