import { createRandom } from '@skitter/engine';
import { HEIGHT, WIDTH } from './scene.ts';

/** The largest map that every peer can hold in its fastest form, which for some is one texture. */
export const MAP = { columns: 128, rows: 128, tileSize: 32 };
export const TILE_KINDS = 8;

export function createCells(): Uint8Array {
  const random = createRandom(5);
  return new Uint8Array(MAP.columns * MAP.rows).map(() => random.range(0, TILE_KINDS));
}

/** The middle of the view at a tick. */
export const cameraAt = (tick: number): { x: number; y: number } => ({
  x: WIDTH / 2 + ((tick * 5) % 2500),
  y: HEIGHT / 2 + ((tick * 3) % 2500),
});
