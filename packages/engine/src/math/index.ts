export { exp, log, log2, log10, pow } from './exponential.ts';
export { angleTo, approach, distance, fromAngle, turnTowards } from './motion.ts';
export { noise } from './noise.ts';
export { createRandom, type Random } from './random.ts';
export { clamp, lerp } from './range.ts';
export { acos, asin, atan, atan2, cos, hypot, sin, tan } from './trigonometry.ts';
