import { type AnyTypes, clamp, type Entity, lerp, type Point, Position, type Types, type World } from '@skitter/engine';
import type { App, Frame, View } from '../app/app.ts';

/** Where an entity is drawn in a frame. */
export function drawnPosition({ world, alpha }: Frame, entity: Entity): Point {
  const { x, y } = world.columns(Position);
  return { x: lerp(world.previous.x[entity], x[entity], alpha), y: lerp(world.previous.y[entity], y[entity], alpha) };
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A part of the world, by its centre and size. */
export interface Area extends Point, Size {}

interface Tracking<T extends Types> {
  /** The size of the world, beyond which the camera shows nothing. */
  bounds?(world: World<T>): Size;
  /** How far behind the camera is: it closes 63% of a gap in this time. Default 0.15. */
  readonly lagSeconds?: number;
}

export interface Following<T extends Types> extends Tracking<T> {
  /** The entity to follow. While it is 0 or undefined, the camera stays where it is. */
  target(world: World<T>): Entity | undefined;
  /** How far the camera should be turned, clockwise. It gets there the shorter way round, with the same lag. */
  radians?(world: World<T>, target: Entity): number;
}

export interface Framing<T extends Types> extends Tracking<T> {
  /** The entities to keep in view. While there are none, the camera stays where it is. */
  targets(world: World<T>): Iterable<Entity>;
  /** The room around them, in world pixels. Default 100. */
  readonly margin?: number;
  /** Default 0: the camera pulls back as far as it must. */
  readonly minZoom?: number;
  /** Default 1. */
  readonly maxZoom?: number;
}

/** A number that lags behind a target. */
interface Lagging {
  value: number;
  target: number;
}

/**
 * Moves a value after its target over some multiple of its lag, or starts it there. This is the exact path behind a
 * target that moved steadily through the frame, so the frame rate makes no difference.
 */
function chase(before: Lagging | undefined, target: number, lags: number): Lagging {
  if (!before || lags === Infinity) return { value: target, target };
  if (!(lags > 0)) return { value: before.value, target };
  const trail = (target - before.target) / lags;
  return { value: target - trail + (before.value - before.target + trail) * Math.exp(-lags), target };
}

/** The size of the upright box around a box that is turned. */
function turnedSize({ width, height }: Size, radians: number): Size {
  const [cos, sin] = [Math.abs(Math.cos(radians)), Math.abs(Math.sin(radians))];
  return { width: width * cos + height * sin, height: width * sin + height * cos };
}

/** Centres the camera on a point, or as near as it can without showing what lies beyond the bounds. */
function centreOn({ camera, size, scale }: App, x: number, y: number, bounds?: Size): void {
  const shown = turnedSize(size, camera.radians);
  const confine = (value: number, side: keyof Size): number => {
    if (!bounds) return value;
    const half = Math.min(shown[side] / scale(), bounds[side]) / 2;
    return clamp(value, half, bounds[side] - half);
  };
  camera.x = confine(x, 'width');
  camera.y = confine(y, 'height');
}

/** Zooms until an area of this size just fits the field. */
function zoomToFit({ camera, size, scale }: App, area: Size): void {
  const { width, height } = turnedSize(area, camera.radians);
  // From a zoom of 1, the same area gives exactly the same zoom on every frame.
  camera.zoom = 1;
  camera.zoom = Math.min(size.width / width, size.height / height) / scale() || 1;
}

/** The angle that points the same way as `radians`, and is within half a turn of `near`. */
const nearestTurn = (radians: number, near: number): number =>
  radians - 2 * Math.PI * Math.round((radians - near) / (2 * Math.PI));

/**
 * The view that moves the camera after an entity. List it before the stage.
 *
 * @example
 * follow({ target: (world) => world.query(Hero)[0], bounds: () => ({ width: 4000, height: 600 }) });
 */
export function follow<T extends Types = AnyTypes>(following: NoInfer<Following<T>>): View<T>;
export function follow({ target, bounds, radians, lagSeconds = 0.15 }: Following<AnyTypes>): View {
  return (app) => {
    let eye: { x?: Lagging; y?: Lagging; turn?: Lagging } = {};
    return {
      name: 'follow',
      draw(frame) {
        const { world } = frame;
        const entity = target(world);
        if (frame.jumped) eye = {};
        if (!entity) return;
        const place = drawnPosition(frame, entity);
        const lags = frame.deltaSeconds / lagSeconds;
        if (radians) {
          const wanted = radians(world, entity);
          eye.turn = chase(eye.turn, nearestTurn(wanted, eye.turn?.target ?? wanted), lags);
          app.camera.radians = eye.turn.value;
        }
        eye.x = chase(eye.x, place.x, lags);
        eye.y = chase(eye.y, place.y, lags);
        centreOn(app, eye.x.value, eye.y.value, bounds?.(world));
      },
    };
  };
}

/** The least and the greatest of some numbers. */
function rangeOf(values: readonly number[]): [number, number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/**
 * The view that moves and zooms the camera to keep several entities in view. List it before the stage.
 *
 * @example
 * followAll({ targets: (world) => world.query(Tank), margin: 150 });
 */
export function followAll<T extends Types = AnyTypes>(framing: NoInfer<Framing<T>>): View<T>;
export function followAll(framing: Framing<AnyTypes>): View {
  const { targets, bounds, margin = 100, minZoom = 0, maxZoom = 1, lagSeconds = 0.15 } = framing;
  return (app) => {
    /** The left, right, top and bottom of the targets. */
    let edges: Lagging[] = [];
    return {
      name: 'followAll',
      draw(frame) {
        const places = Array.from(targets(frame.world), (entity) => drawnPosition(frame, entity));
        if (frame.jumped) edges = [];
        if (!places.length) return;
        const wanted = [...rangeOf(places.map(({ x }) => x)), ...rangeOf(places.map(({ y }) => y))];
        edges = wanted.map((edge, at) => chase(edges[at], edge, frame.deltaSeconds / lagSeconds));
        // The lag may use up the margin, but never lets a target out of view.
        const [left, right, top, bottom] = edges.map(({ value, target }, at) =>
          at % 2 ? Math.max(value + margin, target) : Math.min(value - margin, target),
        );
        zoomToFit(app, { width: right - left, height: bottom - top });
        app.camera.zoom = clamp(app.camera.zoom, minZoom, maxZoom);
        centreOn(app, (left + right) / 2, (top + bottom) / 2, bounds?.(frame.world));
      },
    };
  };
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
      zoomToFit(app, wanted);
      centreOn(app, wanted.x, wanted.y);
    },
  });
}
