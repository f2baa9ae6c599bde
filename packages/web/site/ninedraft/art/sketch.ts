// A browser makes a whole document of each SVG image, which for 215 pictures took most of a second. The markup that
// svg.ts writes is only paths in groups, so this paints it with Canvas2D instead.
import type { Drawing } from '@skitter/web';
import { moved } from './svg.ts';

const RADIANS_PER_DEGREE = Math.PI / 180;

function applyTransform(context: CanvasRenderingContext2D, transform: string): void {
  for (const [, name, list] of transform.matchAll(/(\w+)\(([^)]*)\)/g)) {
    const numbers = list.split(' ').map(Number);
    if (name === 'translate') context.translate(numbers[0], numbers[1] ?? 0);
    else if (name === 'scale') context.scale(numbers[0], numbers[1] ?? numbers[0]);
    else if (name === 'rotate') {
      const [degrees, x = 0, y = 0] = numbers;
      context.translate(x, y);
      context.rotate(degrees * RADIANS_PER_DEGREE);
      context.translate(-x, -y);
    } else throw new Error(`A sketch cannot ${name}.`);
  }
}

type Attributes = Partial<Record<string, string>>;

function paintPath(context: CanvasRenderingContext2D, attributes: Attributes): void {
  const { d, fill = '', stroke, opacity = 1 } = attributes;
  context.globalAlpha = Number(opacity);
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = Number(attributes['stroke-width']);
    context.stroke(new Path2D(d));
  } else {
    context.fillStyle = fill;
    context.fill(new Path2D(d));
  }
}

function beginGroup(context: CanvasRenderingContext2D, { transform = '', clip }: Attributes): void {
  context.save();
  applyTransform(context, transform);
  if (clip) context.clip(new Path2D(clip));
}

function paintMarkup(context: CanvasRenderingContext2D, markup: string): void {
  for (const [, tag, rest] of markup.matchAll(/<(\/?\w+)([^>]*)>/g)) {
    const attributes = Object.fromEntries([...rest.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, ...pair]) => pair));
    if (tag === 'path') paintPath(context, attributes);
    else if (tag === 'g') beginGroup(context, attributes);
    else if (tag === '/g') context.restore();
    else throw new Error(`A sketch cannot hold <${tag}>.`);
  }
}

/** The picture of some markup. `margin` is room around the box for what sticks out of it. */
export const sketch = (markup: string, width = 32, height = width, margin = 0): Drawing => ({
  width: width + 2 * margin,
  height: height + 2 * margin,
  paint(context) {
    context.lineCap = context.lineJoin = 'round';
    paintMarkup(context, moved(`translate(${margin} ${margin})`, markup));
  },
});

/** The same picture at another width. */
export function resized(drawing: Drawing, width: number): Drawing {
  const scale = width / drawing.width;
  return {
    width,
    height: drawing.height * scale,
    paint(context) {
      context.scale(scale, scale);
      drawing.paint(context);
    },
  };
}
