// Math.sin and its kin give different last bits in different JavaScript engines. These use only + - * / and
// Math.sqrt, which agree everywhere.

/** The sine of an angle plus some quarter turns, by the series around the nearest quarter turn. */
function wave(radians: number, quarterTurns: number): number {
  const nearest = Math.round(radians / (Math.PI / 2));
  const x = radians - nearest * (Math.PI / 2);
  const quadrant = (nearest + quarterTurns) & 3;
  const isCosine = quadrant % 2 === 1;
  let sum = 1;
  for (let power = isCosine ? 16 : 17; power > 1; power -= 2) sum = 1 - (sum * x * x) / (power * (power - 1));
  return (isCosine ? sum : x * sum) * (quadrant < 2 ? 1 : -1) + 0;
}

/** Like `Math.sin`, with the same result in every JavaScript engine. */
export const sin = (radians: number): number => wave(radians, 0);

/** Like `Math.cos`, with the same result in every JavaScript engine. */
export const cos = (radians: number): number => wave(radians, 1);

/** The length of a vector, with the same result in every JavaScript engine. */
export const hypot = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** Like `Math.atan2` for finite numbers, with the same result in every JavaScript engine. */
export function atan2(y: number, x: number): number {
  const rise = Math.abs(y);
  const run = Math.abs(x);
  let slope = rise > run ? run / rise : rise && rise / run;
  // Halving the angle twice brings it to where the series converges fast.
  for (let half = 0; half < 2; half++) slope /= 1 + hypot(1, slope);
  let sum = 0;
  for (let power = 23; power > 0; power -= 2) sum = 1 / power - slope * slope * sum;
  let angle = 4 * slope * sum;
  if (rise > run) angle = Math.PI / 2 - angle;
  if (x < 0) angle = Math.PI - angle;
  return y < 0 ? -angle : angle;
}

/** Like `Math.tan`, with the same result in every JavaScript engine. At a right angle it is huge, but finite. */
export const tan = (radians: number): number => sin(radians) / (cos(radians) || Number.EPSILON / 4);

/** Like `Math.atan`, with the same result in every JavaScript engine. */
export const atan = (slope: number): number => atan2(slope, 1);

/** The other side of a right triangle whose hypotenuse is 1. It is NaN past 1. */
const otherSide = (side: number): number => Math.sqrt((1 - side) * (1 + side));

/** Like `Math.asin`, with the same result in every JavaScript engine. */
export const asin = (sine: number): number => atan2(sine, otherSide(sine));

/** Like `Math.acos`, with the same result in every JavaScript engine. */
export const acos = (cosine: number): number => atan2(otherSide(cosine), cosine);
