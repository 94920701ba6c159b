/** The seeded draws of the core, which a test holds this file to. */

const GOLDEN = 0x9e3779b9;

/** @type {(word: number) => number} */
function mix(word) {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** @type {(seed: number, stream: number, count: number) => number[]} */
export function draws(seed, stream, count) {
  const key = mix(mix(seed + GOLDEN) + stream);
  return Array.from({ length: count }, (_, index) => mix(key + Math.imul(index, GOLDEN)));
}

/** @type {(seed: number, stream: number, count: number) => number[]} */
export function permutation(seed, stream, count) {
  const keys = draws(seed, stream, count);
  return [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
}
