import { readFileSync } from 'node:fs';
import { createSimulation, defineComponent, defineGame, Position, Radius, type World } from '@skitter/engine';
import { ENEMY, type Horde } from '../../reference/horde.ts';
import { HEIGHT, WIDTH } from '../../reference/scene.ts';

/** A horde is too large for a command line, so it comes in a file. */
export interface Field {
  readonly file: string;
}

export const Enemy = defineComponent('Enemy');
export const Hero = defineComponent('Hero');

/** A world in which enemy `i` of the horde is entity `i + 1`. */
export function loadField({ file }: Field): { world: World; step(): void; horde: Horde } {
  const horde: Horde = JSON.parse(readFileSync(file, 'utf8'));
  const size = { width: WIDTH, height: HEIGHT };
  const components = [Position, Radius, Enemy, Hero];
  const { world, step } = createSimulation(
    defineGame({ id: 'bench', size, capacity: horde.enemies.length + 1, components }),
  );
  for (const { x, y } of horde.enemies) world.spawn(Position({ x, y }), Radius({ value: ENEMY.radius }), Enemy());
  return { world, step, horde };
}

/** The reference: the entities whose circles reach into a circle. */
export const enemiesWithin = ({ enemies }: Horde, x: number, y: number, radius: number): number[] =>
  enemies.flatMap((enemy, i) => (Math.hypot(enemy.x - x, enemy.y - y) < radius + ENEMY.radius ? i + 1 : []));
