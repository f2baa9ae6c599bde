// As in trigonometry.ts, these use only arithmetic that gives the same bits in every JavaScript engine.

// ln 2 in two parts. The first has enough trailing zeros that a whole multiple of it is exact.
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

/** A power with a whole exponent of 0 or more, by repeated squaring. It is exact wherever a double can hold the result. */
function wholePower(base: number, exponent: number): number {
  let result = 1;
  for (let rest = exponent, square = base; rest > 0; rest >>= 1, square *= square) if (rest & 1) result *= square;
  return result;
}

const powerOfTwo = (exponent: number): number => wholePower(exponent < 0 ? 0.5 : 2, Math.abs(exponent));

/** `value` times two to the power of `exponent`, in two steps, since that power alone may not fit in a double. */
const scale = (value: number, exponent: number): number =>
  value * powerOfTwo(exponent >> 1) * powerOfTwo(exponent - (exponent >> 1));

/**
 * Like `Math.exp`, with the same result in every JavaScript engine.
 *
 * @example speed *= exp(-drag * world.tickSeconds);
 */
export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  // e^x = 2^doublings * e^rest, and the series converges fast for so small a rest.
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
  let sum = 1;
  for (let term = 14; term > 0; term--) sum = 1 + (sum * rest) / term;
  return scale(sum, doublings | 0);
}

/** Like `Math.log`, the natural logarithm, with the same result in every JavaScript engine. */
export function log(x: number): number {
  if (!(x > 0)) return x === 0 ? -Infinity : Number.NaN;
  if (x === Infinity) return x;
  // x = 2^doublings * rest, with the rest near 1. The exponent is found by halving steps.
  let rest = x;
  let doublings = 0;
  for (let step = 512; step >= 1; step >>= 1) {
    const factor = powerOfTwo(step);
    for (; rest >= factor * Math.SQRT1_2; doublings += step) rest /= factor;
    for (; rest * factor < Math.SQRT2; doublings -= step) rest *= factor;
  }
  // ln(rest) = 2 * (s + s^3 / 3 + s^5 / 5 + ...)
  const s = (rest - 1) / (rest + 1);
  let sum = 0;
  for (let power = 23; power > 0; power -= 2) sum = 1 / power + s * s * sum;
  return doublings * LN2_HIGH + (2 * s * sum + doublings * LN2_LOW);
}

/** A logarithm that is exact for whole powers of the base, so that it can be rounded down to count digits. */
function logarithm(x: number, base: number): number {
  const result = log(x) / log(base);
  const whole = Math.round(result) + 0;
  return Math.abs(result - whole) < 1e-9 && pow(base, whole) === x ? whole : result;
}

/** Like `Math.log2`, with the same result in every JavaScript engine. */
export const log2 = (x: number): number => logarithm(x, 2);

/** Like `Math.log10`, with the same result in every JavaScript engine. */
export const log10 = (x: number): number => logarithm(x, 10);

/**
 * Like `Math.pow` and `**`, to about 13 digits, with the same result in every JavaScript engine.
 *
 * @example const cost = Math.round(100 * pow(1.15, level));
 */
export function pow(base: number, exponent: number): number {
  const isWhole = Number.isInteger(exponent);
  if (isWhole && Math.abs(exponent) <= 1074) {
    const power = wholePower(base, Math.abs(exponent));
    if (exponent >= 0) return power;
    return Number.isFinite(power) ? 1 / power : wholePower(1 / base, -exponent);
  }
  if (base < 0 && !isWhole && Number.isFinite(base) && Number.isFinite(exponent)) return Number.NaN;
  const size = exponent === 0.5 ? Math.sqrt(Math.abs(base)) : exp(exponent * log(Math.abs(base)));
  return base < 0 && Math.abs(exponent % 2) === 1 ? -size : size;
}
