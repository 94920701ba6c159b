/** A step of backpropagation as two lists, for the Table and its exports: the units, and the weights. */

import { biasName, inOrder, shownBias } from "../../domain/scene/notation.js";
import { symbolsOf, weightName } from "./backpropagation.js";

/** @import { Part } from "../../state/screen/diagram.js" */
/** @import { StepNumbers } from "./backpropagation.js" */

/** @typedef {{name: string, part: Part, values: (number | undefined)[]}} Entry */

/** Each one's sum, output, δ and target. The inputs come first. @type {(setup: Setup, numbers: StepNumbers) => Entry[]} */
export const unitEntries = (setup, { inputs, layers, targets }) => [
  ...symbolsOf(setup)[0].map((name, unit) => ({
    name,
    part: { layer: -1, unit, input: null },
    values: [undefined, inputs[unit], undefined, undefined],
  })),
  ...layers.flatMap((units, layer) =>
    units.map(({ symbol, sum, output, delta }, unit) => ({
      name: symbol,
      part: { layer, unit, input: null },
      values: [sum, output, delta, layers[layer + 1] ? undefined : targets[unit]],
    })),
  ),
];

/** Each one's value before, its change, and its value after. @type {(setup: Setup, numbers: StepNumbers) => Entry[]} */
export function weightEntries(setup, { layers }) {
  const symbols = symbolsOf(setup);
  return layers.flatMap((units, layer) =>
    units.flatMap(({ symbol, weights, bias }, unit) =>
      inOrder(
        [...weights, bias].map(({ before, change, after }, input) => {
          const [part, values] = [{ layer, unit, input }, [before, change, after]];
          return input < weights.length
            ? { name: weightName(symbols[layer][input], symbol), part, values }
            : { name: `${biasName()}(${symbol})`, part, values: values.map(shownBias) };
        }),
      ),
    ),
  );
}
