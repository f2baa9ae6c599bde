import { Box, type Entity, type Point, Position, type Ref, type World } from '@skitter/engine';
import { Bullet } from '@skitter/game';
import { floatText, type View } from '@skitter/web';
import type { Streak } from '../shell/streak.ts';
import type { Dodger } from './scores.ts';

/** Whether a bullet is in a cell that touches `cell`, even by a corner. */
function isBeside(world: World<Dodger>, bullet: Entity, cell: Point): boolean {
  const { x, y } = world.get(bullet, Position);
  const reach = world.get(bullet, Box).width / 2 + 1;
  return !world.get(bullet, Bullet).warningTurns && Math.abs(x - cell.x) < reach && Math.abs(y - cell.y) < reach;
}

/** The view that counts and cheers the bullets that brush past the player. A hit ends the streak. */
export const nearMisses =
  (streak: Streak): View<Dodger> =>
  (app) => {
    let beside: Ref[] = [];
    return {
      name: 'nearMisses',
      draw({ world, jumped }) {
        const { mode, player, safeTurns } = world.state;
        if (jumped || mode !== 'playing' || safeTurns) {
          streak.count = 0;
          beside = [];
          return;
        }
        const cell = world.get(player, Position);
        const before = beside;
        beside = world
          .query(Bullet)
          .filter((bullet) => isBeside(world, bullet, cell))
          .map(world.ref);
        const passed = before.filter((bullet) => !beside.includes(bullet)).length;
        streak.count += passed;
        if (passed) floatText(app, 'close!', cell, 'close');
      },
    };
  };
