export { Animation, Box, Kind, Layer, Position, Radius, Rotation, Scale, Velocity } from './built-in.ts';
export {
  type Component,
  type DefinedComponent,
  defineComponent,
  type Entity,
  type Ref,
  type Term,
} from './component.ts';
export { createGrid, type Grid } from './grid.ts';
export type { Hint } from './hint.ts';
export { type Only, onlyOf } from './only.ts';
export type { Part } from './part.ts';
export { Tint } from './tint.ts';
