// The edges of an AABB are rounded to 32 bits, so a circle's AABB is a hair wider in some places than in others.

/** Rounding both edges of an AABB moves them by less than this share of their distance from the origin. */
export const ROUNDING = 1 / 4_194_304;

/** From one power of two up to the next, 32-bit floats are that power times this apart. */
const SPACING = 1 / 8_388_608;
const FURTHEST = 16_777_216;

/** The width or height of a circle's AABB, by its centre on that axis. */
export const roundedSide = (centre: number, radius: number): number =>
  Math.fround(centre + radius) - Math.fround(centre - radius);

/**
 * How near to the origin a circle must be for its AABB to be surely no wider than `side`. That holds for any smaller circle too.
 *
 * Between two powers of two there are three stretches: where the circle reaches below the first, where it lies between
 * them, and where it reaches above the second. In each the rounding repeats after four floats, so those stand for all.
 */
export function safeDistance(radius: number, side: number): number {
  let power = 1;
  while (power < 4 * radius) power *= 2;
  const surelyFitsBelow = (distance: number): boolean => 2 * radius + distance * ROUNDING <= side;
  if (!surelyFitsBelow(power)) return 0;
  while (surelyFitsBelow(2 * power)) power *= 2;
  for (; power < FURTHEST; power *= 2) {
    const step = power * SPACING;
    if (!fourFit(power, step, radius, side) || !fourFit(1.5 * power, step, radius, side)) return power;
    if (!fourFit(2 * power - 4 * step, step, radius, side)) return 2 * power - radius;
  }
  return power;
}

function fourFit(first: number, step: number, radius: number, side: number): boolean {
  for (let i = 0; i < 4; i++) if (roundedSide(first + i * step, radius) > side) return false;
  return true;
}
