import {
  atan2,
  castRay,
  clamp,
  cos,
  distance,
  Gravity,
  Kind,
  Layer,
  lerp,
  type Point,
  Position,
  Rotation,
  sin,
  terrainOf,
  Velocity,
} from '@skitter/engine';
import { Arrow } from '../components.ts';
import type { NinedraftWorld } from '../declaration.ts';
import { stackOf } from '../inventory/slots.ts';
import { blockAt, centreOf, setBlock } from '../land/cells.ts';
import { MAX_ARROWS, TILE } from '../limits.ts';
import { tileOf } from '../tables/blocks.ts';
import { kindOf } from '../tables/kinds.ts';
import { LAYERS, playerPlace } from './bodies.ts';
import { dropStack } from './drops.ts';
import { hitMob, mobAt } from './mobs.ts';

const DAMAGE = 4;
const FULL_DRAW_BLOCKS = 4;
/** Pixels per second. At its fastest an arrow moves less in a tick than any mob is wide to it. */
const SPEED = { min: 200, max: 950 };

export function spawnArrow(world: NinedraftWorld, place: Point, velocity: Point): void {
  const looks = [
    Kind({ value: kindOf('arrow') }),
    Layer({ value: LAYERS.flyer }),
    Rotation({ radians: atan2(velocity.y, velocity.x) }),
  ];
  world.spawn(Arrow(), Position(place), Velocity(velocity), Gravity({ acceleration: 600 }), ...looks);
}

export function fireArrow(world: NinedraftWorld, aim: Point): void {
  const arrows = world.query(Arrow);
  if (arrows.length >= MAX_ARROWS) world.despawn(arrows[0]);
  const place = playerPlace(world);
  const speed = lerp(SPEED.min, SPEED.max, clamp(distance(place, aim) / (FULL_DRAW_BLOCKS * TILE), 0, 1));
  const heading = atan2(aim.y - place.y, aim.x - place.x);
  spawnArrow(world, place, { x: cos(heading) * speed, y: sin(heading) * speed });
  world.emit('arrowFired', place);
}

/** An arrow ends at the first block or mob on the way that it just flew. It passes through leaves. */
export function landArrows(world: NinedraftWorld): void {
  const leaves = tileOf('leaves');
  const obstacles = terrainOf(world.grids.blocks, (tile) => tile !== 0 && tile !== leaves);
  const { x: vx, y: vy } = world.columns(Velocity);
  for (const arrow of world.query(Arrow)) {
    world.columns(Rotation).radians[arrow] = atan2(vy[arrow], vx[arrow]);
    const place = world.get(arrow, Position);
    const hit = castRay(obstacles, { x: world.previous.x[arrow], y: world.previous.y[arrow] }, place);
    if (hit) {
      world.despawn(arrow);
      const block = blockAt(world, hit);
      if (block === 'wood' || block === 'hive') {
        setBlock(world, hit, 'air');
        world.emit('blockBurned', { block, ...centreOf(hit) });
      } else world.emit('arrowLanded', { x: hit.x, y: hit.y });
      if (block === 'hive') dropStack(world, stackOf('honey'), centreOf(hit));
      continue;
    }
    const mob = mobAt(world, place);
    if (!mob) continue;
    world.despawn(arrow);
    hitMob(world, mob, DAMAGE);
  }
}
