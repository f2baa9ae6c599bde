import {
  type AnyTypes,
  Box,
  type Entity,
  Kind,
  lerp,
  type Only,
  onlyOf,
  Position,
  Radius,
  type Term,
  type Types,
  type World,
} from '@skitter/engine';
import type { App, Frame } from '../../app/app.ts';
import type { Plane, PlaneOptions } from '../batch.ts';
import { createPen } from '../pen.ts';
import { type BarStyle, beginShapes, createShapeBrush, type ShapeBrush, type Surface } from './brush.ts';
import type { ShapeStyle } from './store.ts';

export interface BodyOptions extends ShapeStyle, Pick<PlaneOptions, 'blend'>, Only {
  /** The fill for each `Kind`, 0xRRGGBB. Default: `color`, or without any style a different colour for each kind. */
  readonly colors?: Readonly<Record<number, number>>;
}

export interface BarOptions<T extends Types> extends BarStyle, Required<Only> {
  /** How full an entity's bar is, from 0 to 1. Give undefined for no bar, as for an enemy that is unhurt. */
  share(entity: Entity, world: World<T>): number | undefined;
  /** In world pixels. Default 32 by 6. */
  readonly width?: number;
  readonly height?: number;
  /** How far above the entity's position the bar's middle is. Default: just above its `Radius` or `Box`, or else 24. */
  readonly above?: number;
}

const PALETTE = [0xf4f1e8, 0xff6b5e, 0x5fd068, 0x5aa9ff, 0xffc53d, 0xc792ff, 0x4fd8d0, 0xff9ecb];

/** Like `paint`, but with shapes alone, so that a game downloads no more than those. */
function paintShapes(options: PlaneOptions, draw: (brush: ShapeBrush, frame: Frame, app: App) => void): Plane {
  return (app) => {
    const { batch } = createPen(options);
    const surface = { batch } as Surface;
    const brush = createShapeBrush(surface);
    return {
      art: [],
      batch(frame, projection, art) {
        Object.assign(surface, { projection, art });
        batch.count = 0;
        beginShapes(art);
        draw(brush, frame, app);
        return batch;
      },
    };
  };
}

/** Visits the entities that match some terms, each with the place at which it is drawn. */
function forEachDrawn(
  { world, alpha }: Frame,
  terms: readonly Term[],
  visit: (entity: Entity, x: number, y: number) => void,
): void {
  const { x, y } = world.columns(Position);
  const { previous } = world;
  for (const entity of world.queryPacked(Position, ...terms)) {
    visit(entity, lerp(previous.x[entity], x[entity], alpha), lerp(previous.y[entity], y[entity], alpha));
  }
}

const radiusOf = (world: World, entity: Entity): number =>
  world.has(entity, Radius) ? world.columns(Radius).value[entity] : 0;

/**
 * The plane that draws each entity's `Box` or `Radius` as it collides: all that a game without art needs.
 * @example
 * stage([bodies()])
 * stage([sprites(art), bodies({ outline: 0x00ff00 })])
 */
export function bodies(options: BodyOptions = {}): Plane {
  const only = onlyOf(options);
  const { colors, blend, ...style } = options;
  const isStyled = style.color !== undefined || style.outline !== undefined;
  const styles: ShapeStyle[] = Array.from({ length: 256 }, (_, kind) => ({
    ...style,
    color: colors?.[kind] ?? (isStyled ? style.color : PALETTE[kind % PALETTE.length]),
  }));
  return paintShapes({ blend }, (brush, frame) => {
    const { world } = frame;
    const [hasBoxes, hasCircles, hasKinds] = [Box, Radius, Kind].map((each) => world.game.components.includes(each));
    if (!hasBoxes && !hasCircles)
      throw new Error("bodies() draws Box and Radius, but neither is in this game's components.");
    const kinds = hasKinds ? world.columns(Kind).value : undefined;
    if (hasBoxes) {
      const { width, height } = world.columns(Box);
      forEachDrawn(frame, [Box, ...only], (id, x, y) => {
        // An entity with both is a circle, unless its radius is 0.
        if (!(hasCircles && radiusOf(world, id))) brush.rect(x, y, width[id], height[id], styles[kinds?.[id] ?? 0]);
      });
    }
    if (hasCircles) {
      const { value } = world.columns(Radius);
      forEachDrawn(frame, [Radius, ...only], (id, x, y) => brush.circle(x, y, value[id], styles[kinds?.[id] ?? 0]));
    }
  });
}

/** How far an entity's body reaches above its position, if it has one. */
function topOf(world: World, entity: Entity): number | undefined {
  const has = (body: typeof Box | typeof Radius): boolean =>
    world.game.components.includes(body) && world.has(entity, body);
  const radius = has(Radius) ? radiusOf(world, entity) : undefined;
  return !radius && has(Box) ? world.columns(Box).height[entity] / 2 : radius;
}

/**
 * The plane that draws a bar over each of some entities. Bars stay level however the camera turns.
 * @example
 * bars({ only: Health, share: (entity, world) => world.get(entity, Health).points / 10 })
 */
export function bars<T extends Types = AnyTypes>(options: NoInfer<BarOptions<T>>): Plane<T>;
export function bars(options: BarOptions<AnyTypes>): Plane {
  const only = onlyOf(options);
  const { width = 32, height = 6 } = options;
  return paintShapes({ upright: true }, (brush, frame, { camera }) => {
    const [upX, upY] = [Math.sin(camera.radians), -Math.cos(camera.radians)];
    forEachDrawn(frame, only, (entity, x, y) => {
      const share = options.share(entity, frame.world);
      if (share === undefined) return;
      const above = options.above ?? (topOf(frame.world, entity) ?? 24 - height) + height;
      brush.bar(x + upX * above, y + upY * above, width, height, share, options);
    });
  });
}
