export { createRandom, type Random } from './random.ts';
export { clamp, lerp } from './range.ts';
export { atan2, cos, hypot, sin } from './trigonometry.ts';
