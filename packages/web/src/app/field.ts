import type { Point } from '@skitter/engine';
import { append } from '../dom/element.ts';
import type { App } from './app.ts';

type Field = Pick<App, 'field' | 'size' | 'camera' | 'scale' | 'toWorld' | 'toField'>;

/** How the field fits into its element. */
export interface FieldOptions {
  /** Fill the element whatever its shape, instead of keeping the game's proportions. For games with a camera. */
  readonly fill?: boolean;
  /** Give the world a quarter turn where that makes it much larger, as for a wide game on an upright phone. It sets `camera.radians`. */
  readonly turn?: boolean;
  /** Enlarge by whole numbers of the screen's pixels only, so that all of the pixels of pixel art are one size. */
  readonly wholePixels?: boolean;
}

/** The options, and what field-shape.ts adds for `wholePixels`. */
export interface Fit extends FieldOptions {
  roundScale?(scale: number): number;
}

/** Makes the element that shows the world, as large as fits in `parent`, and the arithmetic between the two. */
export function createField(parent: Element, { width, height }: App['size'], fit: Fit, signal: AbortSignal): Field {
  const ratio = `aspect-ratio:${width}/${height};`;
  // A parent that takes its size from its content gets a width from the first grid column, and a height from the ratio.
  const box = append(
    parent,
    'div',
    `display:grid;grid-template-columns:minmax(0,${width}px) minmax(0,1fr);container-type:size;width:100%;height:100%;max-height:100dvh;${ratio}`,
  );
  // Firefox ignores the columns of a size container. This does not shrink with the parent, so it is only the fallback.
  if (!box.clientWidth) box.style.containIntrinsicWidth = `min(${width}px,100vw)`;
  const centred = fit.fill ? '' : `margin:auto;width:min(100cqw,100cqh*${width / height});${ratio}`;
  const field = append(
    box,
    'div',
    `grid-column:1/3;position:relative;container-type:size;overflow:clip;padding:0;border:0;outline:0;touch-action:none;-webkit-user-select:none;user-select:none;${centred}`,
    { tabIndex: 0, className: 'skitter-field' },
  );
  const camera = { x: width / 2, y: height / 2, zoom: 1, radians: 0 };
  const size = { width: field.clientWidth, height: field.clientHeight };
  const observer = new ResizeObserver(([{ contentRect }]) => {
    size.width = contentRect.width;
    size.height = contentRect.height;
  });
  observer.observe(field);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    box.remove();
  });

  const scale = (): number => {
    // A field of another shape shows the same area of the world.
    const fitted = Math.sqrt((size.width * size.height) / (width * height));
    return camera.zoom * (fit.roundScale?.(fitted) ?? fitted) || 1;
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
