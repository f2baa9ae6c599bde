export { findPath } from './find-path.ts';
export { type FlowField, flowField } from './flow-field.ts';
export type { PathOptions } from './walk-map.ts';
