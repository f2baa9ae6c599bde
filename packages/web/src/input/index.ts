export type { Bindings } from './bindings.ts';
export type { InputCode } from './codes.ts';
export type { Controls } from './controls.ts';
export { dragStick } from './drag-stick.ts';
export { guardResult } from './guard-result.ts';
export { localPlayers } from './local-players.ts';
export { readPads } from './pads.ts';
export { screenDirections } from './screen-directions.ts';
export { touchControls } from './touch-controls.ts';
