import { clamp } from '@skitter/engine';
import { type Ninedraft, playerOf, TILE } from '@skitter/game/ninedraft';
import { follow, type View } from '@skitter/web';

/** A block is never too small for a finger, in CSS pixels. */
const MIN_BLOCK_PIXELS = 34;
/** The side of a square with the area that shows, in blocks. */
const BLOCKS_SHOWN = 21;

/** Makes a block a whole number of screen pixels, so that neighbours meet exactly. */
const zoom: View<Ninedraft> = (app) => ({
  name: 'zoom',
  draw() {
    const { size, camera } = app;
    const wanted = clamp(Math.sqrt(size.width * size.height) / BLOCKS_SHOWN, MIN_BLOCK_PIXELS, 96);
    const scale = Math.round(wanted * devicePixelRatio) / devicePixelRatio / TILE;
    // Rounding errors must not count as a change: each change redraws all the art.
    if (Math.abs(scale - app.scale()) > 1e-9) camera.zoom *= scale / app.scale();
  },
});

export const camera: readonly View<Ninedraft>[] = [
  zoom,
  follow<Ninedraft>({
    target: playerOf,
    bounds: ({ grids: { blocks } }) => ({ width: blocks.columns * TILE, height: blocks.rows * TILE }),
    lagSeconds: 0.12,
  }),
];
