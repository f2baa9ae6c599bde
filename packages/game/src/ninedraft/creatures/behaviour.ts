import {
  approach,
  atan2,
  clamp,
  cos,
  distance,
  type Entity,
  type Point,
  Position,
  sin,
  Touching,
  Velocity,
} from '@skitter/engine';
import { Mob } from '../components.ts';
import type { NinedraftWorld } from '../declaration.ts';
import { cellAt, centreOf, findBlocks, terrain } from '../land/cells.ts';
import { TILE } from '../limits.ts';
import { HOP_SPEED, WALK_SPEED } from '../player/movement.ts';
import { hurtPlayer } from '../player/vitals.ts';
import type { SpeciesId } from '../tables/species.ts';
import { isNear, playerOf, playerPlace, pose } from './bodies.ts';
import { speciesOf } from './mobs.ts';

const BEE_SPEED = WALK_SPEED * 1.2;
const HONEY_REACH_BLOCKS = 10;
const STING_DAMAGE = 0.5;
const STING_EVERY_SECONDS = 1;

interface Behaviour {
  /** Chooses a velocity to wish for, and for how long. */
  think(world: NinedraftWorld, place: Point): Point & { seconds: number };
  /** Runs on every tick. */
  act(world: NinedraftWorld, mob: Entity): void;
}

function nearestHoney(world: NinedraftWorld, place: Point): Point | undefined {
  return findBlocks(world, cellAt(place), HONEY_REACH_BLOCKS, 'honey')
    .map(centreOf)
    .filter((honey) => distance(honey, place) <= HONEY_REACH_BLOCKS * TILE)
    .sort((a, b) => distance(a, place) - distance(b, place))[0];
}

/** Steers by `acceleration` pixels per second squared. */
function fly(world: NinedraftWorld, mob: Entity, kind: 'bird' | 'bee', acceleration: number): void {
  const { wishX, wishY } = world.columns(Mob);
  const { x: vx, y: vy } = world.columns(Velocity);
  vx[mob] = approach(vx[mob], wishX[mob], acceleration * world.tickSeconds);
  vy[mob] = approach(vy[mob], wishY[mob], acceleration * world.tickSeconds);
  pose(world, mob, kind, vx[mob]);
}

const BEHAVIOURS: Readonly<Record<SpeciesId, Behaviour>> = {
  sheep: {
    think: ({ random }) => ({ x: random.pick([-45, 0, 0, 45]), y: 0, seconds: random.range(1, 3.5) }),
    act(world, sheep) {
      const { x: vx, y: vy } = world.columns(Velocity);
      const { left, right, bottom } = world.columns(Touching);
      vx[sheep] = world.columns(Mob).wishX[sheep];
      if (bottom[sheep] && (left[sheep] || right[sheep])) vy[sheep] = -HOP_SPEED;
      pose(world, sheep, vx[sheep] ? 'sheep_walk' : 'sheep_idle', vx[sheep]);
    },
  },
  bird: {
    think(world, place) {
      const { random } = world;
      const { column, row } = cellAt(place);
      const isLow = [1, 2, 3, 4].some((down) => terrain(world).isSolid(column, row + down));
      return {
        x: random.range(-90, 90),
        y: random.range(-45, 45) + (isLow ? -30 : 30),
        seconds: random.range(0.4, 1.2),
      };
    },
    act: (world, bird) => fly(world, bird, 'bird', 300),
  },
  bee: {
    think(world, place) {
      const goal = nearestHoney(world, place) ?? playerPlace(world);
      const heading = atan2(goal.y - place.y, goal.x - place.x) + world.random.range(-0.7, 0.7);
      return { x: cos(heading) * BEE_SPEED, y: sin(heading) * BEE_SPEED, seconds: world.random.range(0.15, 0.4) };
    },
    act(world, bee) {
      fly(world, bee, 'bee', 1100);
      const { x, y } = world.columns(Position);
      const { readyAt } = world.columns(Mob);
      x[bee] = clamp(x[bee], TILE / 2, (world.grids.blocks.columns - 0.5) * TILE);
      y[bee] = clamp(y[bee], TILE / 2, (world.grids.blocks.rows - 0.5) * TILE);
      const place = { x: x[bee], y: y[bee] };
      if (!world.due(readyAt[bee]) || !isNear(world, playerOf(world), place, 6) || nearestHoney(world, place)) return;
      readyAt[bee] = world.after(STING_EVERY_SECONDS);
      hurtPlayer(world, STING_DAMAGE);
    },
  },
};

export function steerMobs(world: NinedraftWorld): void {
  const { wishX, wishY, thinkAt } = world.columns(Mob);
  for (const mob of world.query(Mob)) {
    const { think, act } = BEHAVIOURS[speciesOf(world, mob)];
    if (world.due(thinkAt[mob])) {
      const { x, y, seconds } = think(world, world.get(mob, Position));
      wishX[mob] = x;
      wishY[mob] = y;
      thinkAt[mob] = world.after(seconds);
    }
    act(world, mob);
  }
}

/** What killed a dead player. The world's clock stops at death, so a bee that stung last has all of its wait before it. */
export function causeOfDeath(world: NinedraftWorld): 'stings' | 'hunger' {
  const { readyAt } = world.columns(Mob);
  // A save of a dead player runs one tick more before it shows the death again.
  const justStung = world.after(STING_EVERY_SECONDS) - 1;
  const isStung = world.query(Mob).some((mob) => speciesOf(world, mob) === 'bee' && readyAt[mob] >= justStung);
  return isStung || world.state.food > 0 ? 'stings' : 'hunger';
}
