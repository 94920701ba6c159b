/** Exact decimals, for showing the same digits and signs as the core. */

/** @typedef {{units: bigint, places: number}} Decimal The number `units` × 10^−`places`. */

export const DECIMAL_TEXT = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i;

/**
 * A float stands for the decimal that it was typed as: 0.1, not 0.1000000000000000055…
 * @type {(value: number | string) => Decimal}
 */
export function decimal(value) {
  const parts = DECIMAL_TEXT.exec(String(value));
  if (!parts) throw new RangeError(`Not a decimal: ${value}`);
  const [, sign, whole, fraction = "", exponent = "0"] = parts;
  return { units: BigInt(sign + whole + fraction), places: fraction.length - Number(exponent) };
}

/** @type {(a: Decimal, b: Decimal) => Decimal} */
export function add(a, b) {
  const places = Math.max(a.places, b.places);
  /** @type {(term: Decimal) => bigint} */
  const scaled = (term) => term.units * 10n ** BigInt(places - term.places);
  return { units: scaled(a) + scaled(b), places };
}

/** @type {(a: Decimal, b: Decimal) => Decimal} */
export const multiply = (a, b) => ({ units: a.units * b.units, places: a.places + b.places });

/**
 * `value` over a whole number. One that does not end is cut after 20 digits or more.
 * @type {(value: Decimal, divisor: number) => Decimal}
 */
export const divide = ({ units, places }, divisor) => ({
  units: (units * 10n ** 40n) / BigInt(divisor),
  places: places + 40,
});

/** @type {(value: Decimal) => string} */
export const toText = ({ units, places }) => {
  if (places <= 0) return String(units * 10n ** BigInt(-places));
  const digits = String(units < 0n ? -units : units).padStart(places + 1, "0");
  const text = `${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/\.?0*$/, "");
  return (units < 0n ? "-" : "") + text;
};

/** @type {(value: Decimal) => Decimal} */
export const negate = ({ units, places }) => ({ units: -units, places });

/** @type {(value: Decimal) => number} */
export const sign = ({ units }) => Number(units > 0n) - Number(units < 0n);

/**
 * The significant digits, and the power of ten that the first one stands for.
 * @type {(value: Decimal) => {digits: string, exponent: number}}
 */
export function significand({ units, places }) {
  if (units === 0n) return { digits: "0", exponent: 0 };
  const all = String(units < 0n ? -units : units);
  return { digits: all.replace(/0+$/, ""), exponent: all.length - 1 - places };
}
