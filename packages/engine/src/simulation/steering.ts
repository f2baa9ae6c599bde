import { clamp } from '../math/range.ts';
import { expectName, expectWhole } from '../names.ts';
import type { AnyTypes, Types } from './types.ts';
import type { World } from './world.ts';

/**
 * Two opposite actions as a number: -1 while `less` is held, 1 while `more` is, and 0 for both. An axis adds to it, within -1 to 1.
 *
 * @example
 * steering(world, 'left', 'right', 'lean');
 * steering(world, 'left', 'right', { axis: 'lean', player: 1 });
 */
export function steering<T extends Types = AnyTypes>(
  world: World<T>,
  less: NoInfer<T['action']>,
  more: NoInfer<T['action']>,
  source?: NoInfer<T['axis'] | { readonly axis?: T['axis']; readonly player?: number }>,
): number {
  const { axis, player = 0 } = typeof source === 'object' ? source : { axis: source };
  const { game, inputs } = world;
  expectWhole(player, 0, inputs.length - 1, 'player');
  const input = inputs[player];
  expectName(less, game.actions, 'action');
  expectName(more, game.actions, 'action');
  if (axis !== undefined) expectName(axis, game.axes, 'axis');
  const lean = axis === undefined ? 0 : input.axes[axis];
  return clamp(lean + Number(input.held.includes(more)) - Number(input.held.includes(less)), -1, 1);
}
