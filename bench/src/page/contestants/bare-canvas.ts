import { FRAMES } from '../../reference/looks.ts';
import { HEIGHT, WIDTH } from '../../reference/scene.ts';
import type { Contestant } from '../entrant.ts';
import { createFlock } from '../flock.ts';
import { SIDE } from '../sheet.ts';

/** The limit without a GPU: Canvas2D with no engine, at whole pixels and without smoothing. */
export const critters: Contestant = async (scene, sheet) => {
  const { x, y, kind, advance, locate } = createFlock(scene);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = document.body.appendChild(canvas).getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const pictures = await Promise.all([0, FRAMES].map((at) => createImageBitmap(sheet, at * SIDE, 0, SIDE, SIDE)));
  context.imageSmoothingEnabled = false;
  return {
    canvas,
    locate,
    frame() {
      advance();
      context.fillRect(0, 0, WIDTH, HEIGHT);
      for (let slot = 0; slot < scene.count; slot++) {
        context.drawImage(pictures[kind[slot]], Math.round(x[slot]) - SIDE / 2, Math.round(y[slot]) - SIDE / 2);
      }
    },
  };
};
