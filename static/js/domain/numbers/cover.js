/** Cover's function-counting theorem. */

/**
 * The share of the labellings of `n` points in general position that so many free weights separate:
 * the chance of fewer than `weights` heads in `n − 1` tosses.
 * @type {(n: number, weights: number) => number}
 */
export function coverShare(n, weights) {
  if (n <= weights) return 1;
  let [term, sum] = [2 ** (1 - n), 0];
  for (let k = 0; k < weights; k++) {
    sum += term;
    term *= (n - 1 - k) / (k + 1);
  }
  return Math.min(sum, 1);
}
