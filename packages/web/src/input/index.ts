export type { InputCode } from './codes.ts';
export type { Bindings, Controls } from './controls.ts';
export { guardResult } from './guard-result.ts';
export { readPads } from './pads.ts';
export { touchControls } from './touch-controls.ts';
