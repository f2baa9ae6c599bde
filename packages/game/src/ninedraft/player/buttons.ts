import type { Point } from '@skitter/engine';
import { Player } from '../components.ts';
import { playerOf, playerPlace, pose } from '../creatures/bodies.ts';
import type { NinedraftWorld } from '../declaration.ts';
import { attack, HIT_SECONDS } from './attack.ts';
import { use } from './use.ts';

const BUTTONS = { attack: 0, use: 2 } as const;

/** Where a button was pressed on this tick. A mouse sends a click and the action, which are one press; a pad only the action. */
function presses({ input }: NinedraftWorld, action: keyof typeof BUTTONS): readonly (Point | null)[] {
  const clicks = input.clicks.filter(({ button }) => button === BUTTONS[action]).map(({ x, y }) => ({ x, y }));
  return clicks.length === 0 && input.pressed.includes(action) ? [input.pointer] : clicks;
}

/** Each press acts at once, and a held button again five times a second. */
export function attackAndUse(world: NinedraftWorld): void {
  const { input, state } = world;
  const player = playerOf(world);
  const { nextHit, nextUse, swingUntil } = world.columns(Player);
  const repeats = (action: keyof typeof BUTTONS, next: Uint32Array): boolean =>
    input.held.includes(action) && world.due(next[player]);

  const hits = presses(world, 'attack');
  for (const point of hits.length === 0 && repeats('attack', nextHit) ? [input.pointer] : hits) {
    if (!point) continue;
    nextHit[player] = swingUntil[player] = world.after(HIT_SECONDS);
    pose(world, player, 'player_swing', point.x - playerPlace(world).x);
    attack(world, point);
  }
  const uses = presses(world, 'use');
  for (const point of uses.length === 0 && repeats('use', nextUse) ? [input.pointer] : uses) {
    nextUse[player] = world.after(HIT_SECONDS);
    if (!state.panel) use(world, point, uses.length === 0);
  }
}
