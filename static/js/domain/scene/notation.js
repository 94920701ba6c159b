/** How the bias is written: as b, as a first weight w₀, or as a threshold θ = −b. */

import { signal } from "../../../vendor/signals.js";
import { negate } from "../numbers/decimal.js";
import { formatNumber } from "../numbers/format.js";

/** @typedef {"b" | "w0" | "threshold"} BiasNotation */

export const biasAs = signal(/** @type {BiasNotation} */ ("b"));

export const biasName = () => ({ b: "b", w0: "w₀", threshold: "θ" })[biasAs.value];

export const isThreshold = () => biasAs.value === "threshold";

/** The input that it is the weight of. */
export const biasInput = () => (isThreshold() ? -1 : 1);

/** The bias as it is written, or the other way round. @type {<T extends Numeric>(bias: T) => T} */
export const shownBias = (bias) =>
  isThreshold() ? /** @type {any} */ (typeof bias === "number" ? 0 - bias : negate(bias)) : bias;

/** @type {(bias: Numeric, format?: (value: Numeric) => string) => string} */
export const biasIs = (bias, format = formatNumber) => `${biasName()} = ${format(shownBias(bias))}`;

/** The sign that joins it to a sum. */
export const biasSign = () => (isThreshold() ? "−" : "+");

export const plusBias = () => `${biasSign()} ${biasName()}`;

/** Of a list that has the bias last. @type {<T>(items: T[]) => T[]} */
export const inOrder = (items) =>
  biasAs.value === "w0" ? [...items.slice(-1), ...items.slice(0, -1)] : items;

/** The weights and then the bias, as they are written. @type {<T extends Numeric>(values: T[]) => T[]} */
export const inNotation = (values) =>
  inOrder(values.with(-1, shownBias(values[values.length - 1])));

/** The other way round. @type {(written: number[]) => number[]} */
export function fromNotation(written) {
  const values = biasAs.value === "w0" ? [...written.slice(1), written[0]] : written;
  return values.with(-1, shownBias(values[values.length - 1]));
}
