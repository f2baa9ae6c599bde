import { equal, ok } from 'node:assert/strict';
import {
  Box,
  Gravity,
  gravity,
  moving,
  Position,
  Solid,
  type System,
  Touching,
  textMap,
  tileMovement,
  Velocity,
} from '@skitter/engine';
import type { Job } from '../job.ts';
import { gameJob, type Size } from './game.ts';

const TILE = 32;
/** The level is this room over and over, with a lift in the air of each. */
const ROOM = ['..........', '..........', '..........', '.../##\\...', '##########'];
const [ROOM_WIDTH, ROOM_HEIGHT] = [ROOM[0].length * TILE, ROOM.length * TILE];
const WALKERS_PER_ROOM = 10;

/** Everything turns round once a second. */
const patrol: System = (world) => {
  const { x: vx } = world.columns(Velocity);
  for (const entity of world.query(Velocity)) vx[entity] = (world.tick + entity) % 120 < 60 ? 60 : -60;
};

/** Walkers on slopes, with one lift for every ten of them. */
export function walking(size: Size): Job {
  const rooms = Math.ceil(Math.sqrt(size.count / WALKERS_PER_ROOM));
  const lines = Array.from({ length: rooms }, () => ROOM.map((line) => line.repeat(rooms))).flat();
  const level = textMap(lines, { tileSize: TILE });
  return gameJob(size, {
    components: [Position, Velocity, Box, Gravity, Touching, Solid],
    spawn(world, index) {
      const room = Math.floor(index / WALKERS_PER_ROOM);
      const x = ((room % rooms) + ((index % WALKERS_PER_ROOM) + 0.5) / WALKERS_PER_ROOM) * ROOM_WIDTH;
      const y = Math.floor(room / rooms) * ROOM_HEIGHT + TILE / 2;
      world.spawn(Position({ x, y }), Velocity(), Box({ width: 20, height: 28 }), Gravity(), Touching());
      if (index % WALKERS_PER_ROOM !== 4) return;
      world.spawn(Position({ x, y: y + TILE }), Velocity(), Box({ width: 96, height: 8 }), Solid({ oneWay: 1 }));
    },
    systems: [patrol, moving({ only: Solid }), gravity, tileMovement(() => level)],
    check(world) {
      equal(world.count(Touching), size.count);
      for (const [index, walker] of world.query(Touching).entries()) {
        const storey = Math.floor(world.get(walker, Position).y / ROOM_HEIGHT);
        ok(storey === Math.floor(index / WALKERS_PER_ROOM / rooms), 'A walker has left its storey.');
      }
    },
  });
}
