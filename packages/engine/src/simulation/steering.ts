import { clamp } from '../math/range.ts';
import { expectName } from '../names.ts';
import type { AnyTypes, Types } from './types.ts';
import type { World } from './world.ts';

/** Two opposite actions as a number: -1 while `less` is held, 1 while `more` is, and 0 for both. An `axis` adds to it, within -1 to 1. */
export function steering<T extends Types = AnyTypes>(
  world: World<T>,
  less: NoInfer<T['action']>,
  more: NoInfer<T['action']>,
  axis?: NoInfer<T['axis']>,
): number {
  const { game, input } = world;
  expectName(less, game.actions, 'action');
  expectName(more, game.actions, 'action');
  if (axis !== undefined) expectName(axis, game.axes, 'axis');
  const lean = axis === undefined ? 0 : input.axes[axis];
  return clamp(lean + Number(input.held.includes(more)) - Number(input.held.includes(less)), -1, 1);
}
