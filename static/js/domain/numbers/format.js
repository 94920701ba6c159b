/** Numbers as the page prints them: true minus signs, and "…" wherever digits were cut. */

import { decimal, sign, significand } from "./decimal.js";
import { clamp } from "./vectors.js";

/** @typedef {Decimal | number} Numeric */

const LONGEST_WHOLE = 9;
const KEPT_WHEN_CUT = 5;

/** @type {(value: Numeric, longest?: number, whenCut?: number) => string} */
export function formatNumber(value, longest = LONGEST_WHOLE, whenCut = KEPT_WHEN_CUT) {
  const exact = typeof value === "number" ? decimal(value) : value;
  const { digits, exponent } = significand(exact);
  // A cut that leaves only a long whole part would hide the number's size.
  const scientific =
    exponent < -6 || exponent > (digits.length > Math.max(longest, exponent + 1) ? 6 : 11);
  const point = scientific ? 1 : exponent + 1;
  const kept = digits.length > longest ? digits.slice(0, Math.max(whenCut, point)) : digits;
  const whole = point > 0 ? kept.slice(0, point).padEnd(point, "0") : "0";
  const fraction = point > 0 ? kept.slice(point) : "0".repeat(-point) + kept;
  return [
    sign(exact) < 0 ? "-" : "",
    whole,
    fraction && `.${fraction}`,
    kept === digits ? "" : "…",
    scientific ? `e${exponent}` : "",
  ]
    .join("")
    .replaceAll("-", "−");
}

/** @type {(value: Numeric) => string} */
export const formatInFull = (value) => formatNumber(value, Infinity);

/** @type {(values: Numeric[], format?: (value: Numeric) => string) => string} */
export const formatVector = (values, format = formatNumber) =>
  `(${values.map((value) => format(value)).join(", ")})`;

/** The most values of a vector that are written out. */
export const LONGEST_VECTOR = 7;

/**
 * A vector, or only its first values if it is long.
 * @type {(values: Numeric[], format?: (value: Numeric) => string) => string}
 */
export const formatOpening = (values, format) =>
  values.length > LONGEST_VECTOR
    ? `${formatVector(values.slice(0, 3), format).slice(0, -1)}, …)`
    : formatVector(values, format);

/** A negative number needs brackets after an operator. @type {(text: string) => string} */
export const bracketed = (text) => (text.startsWith("−") ? `(${text})` : text);

/**
 * Only a perfect score reads 100%, and only none reads 0%.
 * @type {(part: number, whole: number) => string}
 */
export function formatShare(part, whole) {
  const tenths = Math.round((1000 * part) / whole);
  return `${clamp(tenths, part > 0 ? 1 : 0, part < whole ? 999 : 1000) / 10}%`;
}

/**
 * `value` to the nearest multiple of 10^`exponent`, with no float noise.
 * @type {(value: number, exponent: number) => number}
 */
export const roundTo = (value, exponent) =>
  Number(`${Math.round(value / 10 ** exponent)}e${exponent}`);

/** Rounded, for a number that follows "≈". @type {(value: number, digits?: number) => string} */
export const formatRoughly = (value, digits = 4) => formatNumber(Number(value.toPrecision(digits)));

/** For where there is less room than on the step card. @type {(value: Numeric) => string} */
export const formatBriefly = (value) => formatNumber(value, 7, 3);
