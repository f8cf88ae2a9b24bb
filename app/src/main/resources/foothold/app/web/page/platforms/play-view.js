// A game against the solver, with no hints.

import { amend, go, state } from "../address.js";
import { fill, html, slot } from "../dom.js";
import { Job } from "../job.js";
import { ARROW_LETTERS, onKey } from "../keys.js";
import { say } from "../words.js";
import { lettersOf } from "./answers.js";
import { Board, PLAYERS, token } from "./board.js";
import { moveList, refill, summarise } from "./panel.js";

/** @import { View } from "../main.js" */
/** @import { Moment, Player, Step } from "./answers.js" */

const REPLY_MS = 450;
const LAST_LOOK_MS = 1400;

/**
 * Returns a button for each side, which starts a game.
 * @param {string} key of the buttons' words
 */
export function sideButtons(key) {
  const start = (/** @type {Player} */ side) => go({ view: "play", side, play: "" });
  const buttons = PLAYERS.map((side) =>
    html("button", { "data-side": side, onclick: () => start(side) }, token(side), say(`${key}.${side}`)),
  );
  return html("div", { class: "sides" }, ...buttons);
}

/**
 * @param {AbortSignal} leaving
 * @returns {View}
 */
export function playView(leaving) {
  const board = new Board();
  const job = new Job(leaving, { showsProof: false });
  const choices = html("div");
  const review = () => amend({ view: "review" });
  const finish = html("button", { onclick: review }, say("play.review"));
  fill(slot("stage"), board.grid.element);
  fill(slot("details"), choices, job.element);

  /** @type {Step[]} */
  let legalMoves = [];
  let timer = 0;
  leaving.addEventListener("abort", () => clearTimeout(timer));
  const keys = Object.entries(ARROW_LETTERS).flatMap(([arrow, letter]) =>
    [arrow, letter].map((key) => [key, () => playLetter(letter)]),
  );
  onKey(leaving, Object.fromEntries(keys));

  /** @param {string} letter */
  function playLetter(letter) {
    if (legalMoves.some(({ move }) => move === letter)) amend({ play: state.play + letter });
  }

  /** @param {Moment} moment */
  function receive(moment) {
    const { played, mover, ending, solution } = moment;
    board.show(state.value, played, ending);
    if (ending) {
      summarise(undefined, say(ending.loser === state.side ? "play.lost" : "play.won"), ending.label);
      refill(choices, moveList(moment));
      timer = window.setTimeout(review, LAST_LOOK_MS);
    } else if (mover === state.side) {
      job.cancel(); // the user's own turn needs no search
      legalMoves = moment.legalMoves;
      const unhinted = { ...moment, solution: undefined };
      const play = (/** @type {Step} */ step) => playLetter(step.move);
      board.offer(unhinted, play);
      summarise(mover, say("play.yours"), say("play.move", played.length + 1));
      refill(choices, [...moveList(unhinted, play), html("p", { class: "hint" }, say("play.keys"))]);
    } else {
      summarise(mover, say("play.solvers"), say("play.move", played.length + 1));
      refill(choices, [html("h3", {}, say("play.thinking"))]);
      if (!solution) return;
      timer = window.setTimeout(() => amend({ play: lettersOf([...played, solution.steps[0]]) }), REPLY_MS);
    }
  }

  return {
    show(isNewCase) {
      clearTimeout(timer);
      legalMoves = [];
      const playing = PLAYERS.some((player) => player === state.side);
      if (isNewCase || !playing) board.show(state.value, []);
      fill(slot("controls"), playing && finish);
      if (playing) return void job.ask("explain", state.value, { play: state.play }, receive);
      job.cancel();
      summarise(undefined, say("play.title"), say("play.note"));
      refill(choices, [sideButtons("play.as"), html("p", { class: "hint" }, say("play.rules"))]);
    },
  };
}
