export type { ReadText } from '../files/read.ts';
export { loadAtlas } from './load-atlas.ts';
export type { Atlas, AtlasAnimation, AtlasFrame } from './types.ts';
