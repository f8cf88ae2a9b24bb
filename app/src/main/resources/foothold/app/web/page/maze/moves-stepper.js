// The maze's k, which both of its views let one change.

import { state } from "../address.js";
import { Stepper } from "../controls.js";
import { edit } from "../grid/editor.js";
import { say } from "../words.js";

const MOST_MOVES = 10n ** 18n;

export function movesStepper() {
  const stepper = new Stepper(say("maze.k"), (k) => edit({ ...state.value, k: String(k) }));
  return { element: stepper.element, show: () => stepper.show(state.value.k, 0, MOST_MOVES) };
}
