import { Animation, Box, type Entity, Kind, type Point, Position, Scale, Tint } from '@skitter/engine';
import { Flash, Player } from '../components.ts';
import type { NinedraftWorld } from '../declaration.ts';
import { type KindId, kindOf } from '../tables/kinds.ts';

export const LAYERS = { mob: 1, drop: 2, player: 3, flyer: 4 } as const;

/** The player's entity, which always exists. */
export const playerOf = (world: NinedraftWorld): Entity => world.query(Player)[0];
export const playerPlace = (world: NinedraftWorld): Point => world.get(playerOf(world), Position);

/** Whether a point is within `margin` pixels of a body's box. */
export function isNear(world: NinedraftWorld, body: Entity, point: Point, margin: number): boolean {
  const { x, y } = world.columns(Position);
  const { width, height } = world.columns(Box);
  return (
    Math.abs(x[body] - point.x) <= width[body] / 2 + margin && Math.abs(y[body] - point.y) <= height[body] / 2 + margin
  );
}

/** Shows a pose, from its first frame if it is a new one, facing the way that `heading` points unless that is 0. */
export function pose(world: NinedraftWorld, body: Entity, id: KindId, heading: number): void {
  const { value: kinds } = world.columns(Kind);
  const kind = kindOf(id);
  if (kinds[body] !== kind) world.columns(Animation).startTick[body] = world.tick;
  kinds[body] = kind;
  if (heading) world.columns(Scale).x[body] = Math.sign(heading);
}

export function flash(world: NinedraftWorld, body: Entity): void {
  world.add(body, Flash({ until: world.after(0.15) }), Tint({ color: 0xff7766 }));
}

export function endFlashes(world: NinedraftWorld): void {
  const { until } = world.columns(Flash);
  for (const body of world.query(Flash)) {
    if (!world.due(until[body])) continue;
    world.remove(body, Flash);
    world.remove(body, Tint);
  }
}
