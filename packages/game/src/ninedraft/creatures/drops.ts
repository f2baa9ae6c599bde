import {
  approach,
  Box,
  distance,
  type Entity,
  Gravity,
  Kind,
  Layer,
  type Point,
  Position,
  Touching,
  Velocity,
} from '@skitter/engine';
import { Drop } from '../components.ts';
import type { NinedraftWorld } from '../declaration.ts';
import { type Stack, store } from '../inventory/slots.ts';
import { MAX_DROPS } from '../limits.ts';
import { ITEMS, type ItemId } from '../tables/items.ts';
import { KINDS, kindOf } from '../tables/kinds.ts';
import { isNear, LAYERS, playerOf, playerPlace } from './bodies.ts';

const SIZE = 16;
/** Pixels per second squared. */
const FRICTION = 500;

/** What a dropped item holds. It can be more than a slot does. */
export function stackIn(world: NinedraftWorld, drop: Entity): Stack {
  const item = KINDS[world.get(drop, Kind).value] as ItemId;
  const { count, durability } = world.get(drop, Drop);
  return ITEMS[item].tool ? { item, count, durability } : { item, count };
}

export function spawnDrop(
  world: NinedraftWorld,
  { item, count, durability = 0 }: Stack,
  place: Point,
  velocity: Point,
  readyAt: number,
): void {
  const body = [Position(place), Velocity(velocity), Box({ width: SIZE, height: SIZE }), Gravity(), Touching()];
  world.spawn(
    ...body,
    Kind({ value: kindOf(item) }),
    Layer({ value: LAYERS.drop }),
    Drop({ count, durability, readyAt }),
  );
}

/** Pops a stack into the world. One that is thrown (-1 left, 1 right) flies further and cannot be caught at once. */
export function dropStack(world: NinedraftWorld, stack: Stack, place: Point, thrown = 0): void {
  if (world.count(Drop) >= MAX_DROPS) heapDrops(world);
  const x = thrown ? thrown * 260 : world.random.range(-40, 40);
  spawnDrop(world, stack, place, { x, y: -180 }, world.after(thrown ? 1.5 : 0));
}

/** Makes room without losing anything: the farthest drop that has a twin joins it. Tools take the worse durability. */
function heapDrops(world: NinedraftWorld): void {
  const { value: kinds } = world.columns(Kind);
  const { count, durability } = world.columns(Drop);
  const player = playerPlace(world);
  const drops = world.query(Drop).map((drop) => ({ drop, away: distance(player, world.get(drop, Position)) }));
  const farthest = new Map<number, Entity>();
  for (const { drop } of drops.sort((a, b) => b.away - a.away)) {
    const twin = farthest.get(kinds[drop]);
    farthest.set(kinds[drop], drop);
    if (!twin) continue;
    count[drop] += count[twin];
    durability[drop] = Math.min(durability[drop], durability[twin]);
    world.despawn(twin);
    return;
  }
}

/** Dropped items slide to a stop, and the player picks up what fits of those that touch. */
export function pickUp(world: NinedraftWorld): void {
  const { state } = world;
  const { x, y } = world.columns(Position);
  const { x: vx } = world.columns(Velocity);
  const { count, readyAt } = world.columns(Drop);
  const player = playerOf(world);
  for (const drop of world.query(Drop)) {
    vx[drop] = approach(vx[drop], 0, FRICTION * world.tickSeconds);
    const place = { x: x[drop], y: y[drop] };
    if (!world.due(readyAt[drop]) || !isNear(world, player, place, SIZE)) continue;
    const stack = stackIn(world, drop);
    const { slots, left } = store(state.slots, stack);
    if (left === stack.count) continue;
    state.slots = slots;
    count[drop] = left;
    if (left === 0) world.despawn(drop);
    world.emit('pickedUp', { item: stack.item, count: stack.count - left, ...place });
  }
}
