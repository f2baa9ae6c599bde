import { type AnyTypes, clamp, type Entity, lerp, type Point, Position, type Types, type World } from '@skitter/engine';
import type { App, Frame, View } from '../app/app.ts';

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

/** A part of the world, by its centre and size. */
export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** The zoom at which an area just fits the field. */
function zoomToFit({ camera, size, scale }: App, { width, height }: Area): number {
  return (Math.min(size.width / width, size.height / height) / scale()) * camera.zoom || 1;
}

/**
 * The view that zooms the camera until an area just fits the field. List it before the stage.
 *
 * @example
 * fit(({ state }) => ({ x: 0, y: 0, width: state.columns * 64, height: state.rows * 64 }));
 */
export function fit<T extends Types = AnyTypes>(area: NoInfer<(world: World<T>) => Area>): View<T>;
export function fit(area: (world: World) => Area): View {
  return (app) => ({
    name: 'fit',
    draw({ world }) {
      const wanted = area(world);
      // From a zoom of 1, the same area gives exactly the same zoom on every frame.
      Object.assign(app.camera, { x: wanted.x, y: wanted.y, zoom: 1 });
      app.camera.zoom = zoomToFit(app, wanted);
    },
  });
}
