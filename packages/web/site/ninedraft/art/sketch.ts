// A browser makes a whole document of each SVG image, which for 215 pictures took most of a second. The markup that
// svg.ts writes is only paths in groups, so this paints it with Canvas2D instead.
import type { Drawing } from '@skitter/web';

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

function paintPath(context: CanvasRenderingContext2D, element: Element): void {
  const path = new Path2D(element.getAttribute('d') ?? '');
  const stroke = element.getAttribute('stroke');
  context.globalAlpha = Number(element.getAttribute('opacity') ?? 1);
  if (stroke) {
    context.strokeStyle = stroke;
    context.lineWidth = Number(element.getAttribute('stroke-width'));
    context.stroke(path);
  } else {
    context.fillStyle = element.getAttribute('fill') ?? '';
    context.fill(path);
  }
}

function paintGroup(context: CanvasRenderingContext2D, group: Element): void {
  const clip = group.getAttribute('clip');
  context.save();
  applyTransform(context, group.getAttribute('transform') ?? '');
  if (clip) context.clip(new Path2D(clip));
  for (const child of group.children) {
    if (child.tagName === 'path') paintPath(context, child);
    else if (child.tagName === 'g') paintGroup(context, child);
    else throw new Error(`A sketch cannot hold <${child.tagName}>.`);
  }
  context.restore();
}

/** The picture of some markup. `margin` is room around the box for what sticks out of it. */
export function sketch(markup: string, width = 32, height = width, margin = 0): Drawing {
  let root: Element | undefined;
  return {
    width: width + 2 * margin,
    height: height + 2 * margin,
    paint(context) {
      const text = `<g transform="translate(${margin} ${margin})">${markup}</g>`;
      root ??= new DOMParser().parseFromString(text, 'application/xml').documentElement;
      context.lineCap = context.lineJoin = 'round';
      paintGroup(context, root);
    },
  };
}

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
