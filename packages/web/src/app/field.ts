import type { Point } from '@skitter/engine';
import { append } from '../dom/element.ts';
import type { App, Camera } from './app.ts';

type Field = Pick<App, 'field' | 'size' | 'camera' | 'scale' | 'toWorld' | 'toField'>;
type Size = App['size'];

/** How the field fits into its element. */
export interface FieldOptions {
  /** Fill the element whatever its shape, instead of keeping the game's proportions. For games with a camera. */
  readonly fill?: boolean;
  /** Give the world a quarter turn where that makes it much larger, as for a wide game on an upright phone. It sets `camera.radians`. */
  readonly turn?: boolean;
  /** Enlarge by whole numbers of the screen's pixels only, so that all of the pixels of pixel art are one size. */
  readonly wholePixels?: boolean;
}

/** A field is turned only if that makes it this much larger. */
const WORTH_TURNING = 1.25;

/** Makes the element that shows the world, as large as fits in `parent`, and the arithmetic between the two. */
export function createField(parent: Element, game: Size, options: FieldOptions, signal: AbortSignal): Field {
  const { width, height } = game;
  const ratio = `aspect-ratio:${width}/${height};`;
  // A parent that takes its size from its content gets a width from the first grid column, and a height from the ratio.
  const box = append(
    parent,
    'div',
    `display:grid;grid-template-columns:minmax(0,${width}px) minmax(0,1fr);container-type:size;width:100%;height:100%;max-height:100dvh;${ratio}`,
  );
  // Firefox ignores the columns of a size container. This does not shrink with the parent, so it is only the fallback.
  if (!box.clientWidth) box.style.containIntrinsicWidth = `min(${width}px,100vw)`;
  const fit = options.fill ? '' : `margin:auto;width:min(100cqw,100cqh*${width / height});${ratio}`;
  const field = append(
    box,
    'div',
    `grid-column:1/3;position:relative;container-type:size;overflow:clip;padding:0;border:0;outline:0;touch-action:none;-webkit-user-select:none;user-select:none;${fit}`,
    { tabIndex: 0, className: 'skitter-field' },
  );
  const camera = { x: width / 2, y: height / 2, zoom: 1, radians: 0 };
  const reshape = (room: Size): unknown =>
    (options.turn || options.wholePixels) && shape(field, camera, game, room, options);
  reshape({ width: box.clientWidth, height: box.clientHeight });
  const size = { width: field.clientWidth, height: field.clientHeight };
  const observer = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (target === box) reshape(contentRect);
      else Object.assign(size, { width: contentRect.width, height: contentRect.height });
    }
  });
  observer.observe(box);
  observer.observe(field);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    box.remove();
  });

  const scale = (): number => {
    // A field of another shape shows the same area of the world.
    const fitted = Math.sqrt((size.width * size.height) / (width * height));
    return camera.zoom * (options.wholePixels ? roundDown(fitted) : fitted) || 1;
  };
  return {
    field,
    size,
    camera,
    scale,
    toWorld({ x, y }) {
      const offset = rotate(x - size.width / 2, y - size.height / 2, camera.radians);
      return { x: camera.x + offset.x / scale(), y: camera.y + offset.y / scale() };
    },
    toField({ x, y }) {
      const offset = rotate(x - camera.x, y - camera.y, -camera.radians);
      return { x: offset.x * scale() + size.width / 2, y: offset.y * scale() + size.height / 2 };
    },
  };
}

function rotate(x: number, y: number, radians: number): Point {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Rounds a scale down to a whole number of the screen's pixels, unless it is below one. The margin absorbs layout's rounding. */
const roundDown = (scale: number): number => Math.floor(scale * devicePixelRatio + 0.01) / devicePixelRatio || scale;

/** Sizes a field that CSS cannot: one that turns, or that grows in whole steps. */
function shape(field: HTMLElement, camera: Camera, game: Size, room: Size, options: FieldOptions): void {
  const fitOf = (width: number, height: number): number => Math.min(room.width / width, room.height / height);
  const isTurned = options.turn && fitOf(game.height, game.width) > WORTH_TURNING * fitOf(game.width, game.height);
  if (options.turn) camera.radians = isTurned ? -Math.PI / 2 : 0;
  if (options.fill) return;
  const [width, height] = isTurned ? [game.height, game.width] : [game.width, game.height];
  const scale = options.wholePixels ? roundDown(fitOf(width, height)) : fitOf(width, height);
  Object.assign(field.style, { width: `${width * scale}px`, height: `${height * scale}px` });
}
