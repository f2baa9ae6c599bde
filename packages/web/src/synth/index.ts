export { type EffectLayer, effect } from './effect.ts';
export type { Instrument } from './instruments.ts';
export type { Slide, Tone } from './tone.ts';
export { type Score, type Track, tune } from './tune.ts';
export type { Sound } from './wav.ts';
export type { Wave } from './waves.ts';
