import type { Game, Point } from '@skitter/engine';
import { append } from '../dom/element.ts';
import type { App } from './app.ts';

type Field = Pick<App, 'field' | 'size' | 'camera' | 'scale' | 'toWorld' | 'toField'>;

/** Makes the element that shows the world, as large as fits in `parent`, and the arithmetic between the two. */
export function createField(
  parent: Element,
  { size: { width, height } }: Game,
  fill: boolean,
  signal: AbortSignal,
): Field {
  // Where the parent has no height of its own, the aspect ratio gives one.
  const ratio = `aspect-ratio:${width}/${height};`;
  const box = append(
    parent,
    'div',
    `display:grid;container-type:size;width:100%;height:100%;max-height:100dvh;${ratio}`,
  );
  const fit = fill ? '' : `margin:auto;width:min(100cqw,100cqh*${width / height});${ratio}`;
  const field = append(
    box,
    'div',
    `position:relative;container-type:size;overflow:clip;padding:0;border:0;outline:0;touch-action:none;-webkit-user-select:none;user-select:none;${fit}`,
    { tabIndex: 0, className: 'skitter-field' },
  );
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

  const camera = { x: width / 2, y: height / 2, zoom: 1 };
  // A field of another shape shows the same area of the world.
  const scale = (): number => camera.zoom * Math.sqrt((size.width * size.height) / (width * height)) || 1;
  return {
    field,
    size,
    camera,
    scale,
    toWorld: ({ x, y }: Point) => ({
      x: camera.x + (x - size.width / 2) / scale(),
      y: camera.y + (y - size.height / 2) / scale(),
    }),
    toField: ({ x, y }: Point) => ({
      x: (x - camera.x) * scale() + size.width / 2,
      y: (y - camera.y) * scale() + size.height / 2,
    }),
  };
}
