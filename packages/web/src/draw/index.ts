export type { Art, Flipbook, Picture } from './art.ts';
export type { Plane } from './batch.ts';
export { drawnPosition, fit, follow } from './camera.ts';
export { type Brush, backdrop, paint } from './paint.ts';
export { type Burst, particles } from './particles.ts';
export type { Look } from './pen.ts';
export { sprites } from './sprites.ts';
export { stage } from './stage.ts';
export { tiles } from './tiles.ts';
