import { type AnyTypes, clamp, type Entity, lerp, type Point, Position, type Types, type World } from '@skitter/engine';
import type { Frame, View } from '../app/app.ts';

/** Where an entity is drawn in a frame. */
export function drawnPosition({ world, alpha }: Frame, entity: Entity): Point {
  const { x, y } = world.columns(Position);
  return { x: lerp(world.previous.x[entity], x[entity], alpha), y: lerp(world.previous.y[entity], y[entity], alpha) };
}

export interface Following<T extends Types> {
  /** The entity to follow. While it is 0 or undefined, the camera stays where it is. */
  target(world: World<T>): Entity | undefined;
  /** The size of the world, beyond which the camera shows nothing. */
  bounds?(world: World<T>): { readonly width: number; readonly height: number };
  /** How far behind the camera is: it closes 63% of a gap in this time. Default 0.15. */
  readonly lagSeconds?: number;
}

/** The view that moves the camera after an entity. List it before the stage. */
export function follow<T extends Types = AnyTypes>(following: NoInfer<Following<T>>): View<T>;
export function follow({ target, bounds, lagSeconds = 0.15 }: Following<AnyTypes>): View {
  return (app) => {
    const eye = { x: 0, y: 0 };
    let last: Point | undefined;
    return {
      name: 'follow',
      draw(frame) {
        const entity = target(frame.world);
        if (frame.jumped) last = undefined;
        if (!entity) return;
        const now = drawnPosition(frame, entity);
        const lags = frame.deltaSeconds / lagSeconds;
        const kept = Math.exp(-lags);
        const limits = bounds?.(frame.world);
        for (const [axis, side] of [
          ['x', 'width'],
          ['y', 'height'],
        ] as const) {
          if (!last) eye[axis] = now[axis];
          else if (lags > 0) {
            // The exact path behind a target that moved steadily through the frame, so the frame rate makes no difference.
            const trail = (now[axis] - last[axis]) / lags;
            eye[axis] = now[axis] - trail + (eye[axis] - last[axis] + trail) * kept;
          }
          const half = limits && Math.min(app.size[side] / app.scale(), limits[side]) / 2;
          app.camera[axis] = half ? clamp(eye[axis], half, limits[side] - half) : eye[axis];
        }
        last = now;
      },
    };
  };
}
