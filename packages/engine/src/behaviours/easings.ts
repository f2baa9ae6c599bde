import { pow } from '../math/exponential.ts';
import { cos, sin } from '../math/trigonometry.ts';
import { expectName } from '../names.ts';

/** How far `Back` pulls back: a tenth of the way. */
const OVERSHOOT = 1.70158;

/** Four parabolas: a fall, and three ever smaller bounces. */
function bounceOut(t: number): number {
  const time = t * 2.75;
  const arc = (middle: number, height: number): number => (time - middle) * (time - middle) + 1 - height;
  if (time < 1) return time * time;
  if (time < 2) return arc(1.5, 1 / 4);
  return time < 2.5 ? arc(2.25, 1 / 16) : arc(2.625, 1 / 64);
}

/** Each curve as it eases in. Its other two forms are made by turning it round. */
const CURVES = {
  Quad: (t: number) => t * t,
  Cubic: (t: number) => t * t * t,
  Sine: (t: number) => 1 - cos((t * Math.PI) / 2),
  Expo: (t: number) => pow(2, 10 * t - 10),
  Back: (t: number) => t * t * ((OVERSHOOT + 1) * t - OVERSHOOT),
  Elastic: (t: number) => -pow(2, 10 * t - 10) * sin(((10 * t - 10.75) * 2 * Math.PI) / 3),
  Bounce: (t: number) => 1 - bounceOut(1 - t),
};

/** `in` starts gently, `out` ends gently, and `inOut` does both. */
export type Easing = 'linear' | `${'in' | 'out' | 'inOut'}${keyof typeof CURVES}`;

function listEasings(): [Easing, (t: number) => number][] {
  const forms = Object.entries(CURVES).flatMap(([name, curve]) => [
    [`in${name}`, curve],
    [`out${name}`, (t: number) => 1 - curve(1 - t)],
    [`inOut${name}`, (t: number) => (t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2)],
  ]);
  return [['linear', (t) => t], ...(forms as [Easing, (t: number) => number][])];
}

/** A tween stores an index in this list, and snapshots hold it, so new curves go at the end. */
const EASINGS = /* @__PURE__ */ listEasings();
const NAMES = /* @__PURE__ */ EASINGS.map(([name]) => name);

export function easingIndex(easing: Easing): number {
  expectName(easing, NAMES, 'easing');
  return NAMES.indexOf(easing);
}

export function easeByIndex(index: number, progress: number): number {
  if (progress <= 0) return 0;
  return progress >= 1 ? 1 : EASINGS[index][1](progress);
}

/**
 * Bends progress from 0 to 1 along a curve. It gives exactly 0 and 1 at and beyond the ends; `Back` and `Elastic`
 * overshoot between them.
 *
 * @example const titleY = lerp(-80, 200, ease('outBounce', world.secondsInMode / 0.8));
 */
export const ease = (easing: Easing, progress: number): number => easeByIndex(easingIndex(easing), progress);
