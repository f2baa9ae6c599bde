import { type Entity, Position } from '@skitter/engine';
import type { App } from '../app/app.ts';
import { append } from '../dom/element.ts';
import type { Bodies } from './bodies.ts';

/** More outlines than this would slow a swarm down, and show nothing but outlines. */
export const MAX_SHAPES = 1000;
/** The mark for an entity that has a place but no shape, in CSS pixels. */
const POINT_PIXELS = 3;

/** Outlines over the field. */
export interface Overlay {
  /** Draws the hit shapes if they are wanted, and the chosen entity if it is not 0. Gives the number of hit shapes. */
  draw(alpha: number, hasShapes: boolean, chosen: Entity): number;
  dispose(): void;
}

export function createOverlay(app: App, bodies: Bodies): Overlay {
  const { field, size, simulation } = app;
  const style = 'position:absolute;inset:0;z-index:3;width:100%;height:100%;pointer-events:none;display:none';
  const canvas = append(field, 'canvas', style, { className: 'skitter-shapes', width: 0, height: 0 });

  const draw: Overlay['draw'] = (alpha, hasShapes, chosen) => {
    const entities = bodies.all();
    const isMarked = entities.length > 0 && simulation.world.has(chosen, Position);
    const isShown = isMarked || (hasShapes && entities.length > 0);
    canvas.style.display = isShown ? '' : 'none';
    const context = isShown && canvas.getContext('2d');
    if (!context) return 0;
    const [width, height] = [size.width, size.height].map((pixels) => Math.round(pixels * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, size.width, size.height);
    const scale = app.scale();

    /** Outlines an entity, grown by a margin, and says whether it is on the field. */
    const outline = (entity: Entity, margin: number): boolean => {
      const body = bodies.read(entity, alpha);
      const { x, y } = app.toField(body);
      const halfX = ((body.radius + body.width / 2) * scale || POINT_PIXELS) + margin;
      const halfY = ((body.radius + body.height / 2) * scale || POINT_PIXELS) + margin;
      const reach = app.camera.radians ? Math.hypot(halfX, halfY) : Math.max(halfX, halfY);
      if (!(x + reach > 0 && y + reach > 0 && x - reach < size.width && y - reach < size.height)) return false;
      context.save();
      context.translate(x, y);
      context.rotate(-app.camera.radians);
      context.beginPath();
      if (body.radius) context.arc(0, 0, halfX, 0, 2 * Math.PI);
      else context.rect(-halfX, -halfY, halfX * 2, halfY * 2);
      context.stroke();
      context.restore();
      return true;
    };

    let count = 0;
    Object.assign(context, { strokeStyle: '#e0f', lineWidth: 1.5 });
    for (let at = 0; hasShapes && at < entities.length && count < MAX_SHAPES; at++) count += +outline(entities[at], 0);
    if (!isMarked) return count;
    // Light on dark shows against any picture.
    Object.assign(context, { strokeStyle: '#000', lineWidth: 5 });
    outline(chosen, 3);
    Object.assign(context, { strokeStyle: '#0ff', lineWidth: 2.5 });
    outline(chosen, 3);
    return count;
  };
  return { draw, dispose: () => canvas.remove() };
}
