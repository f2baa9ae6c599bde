import type { NinedraftWorld } from '../declaration.ts';
import { GOALS, type Goal } from '../tables/goals.ts';

/** The goal to show as a hint: the first not yet reached, or null once the last one is. */
export function currentGoal({ state: { achieved } }: NinedraftWorld): Goal | null {
  if (achieved.includes(GOALS[GOALS.length - 1].id)) return null;
  return GOALS.find(({ id }) => !achieved.includes(id)) ?? null;
}

/** Goals count in any order. */
export function reachGoals(world: NinedraftWorld): void {
  const { achieved } = world.state;
  for (const event of world.events) {
    if (event.type !== 'made' && !(event.type === 'blockMined' && event.dropped)) continue;
    const goal = GOALS.find(({ make, mine }) => (event.type === 'made' ? make === event.item : mine === event.block));
    if (!goal || achieved.includes(goal.id)) continue;
    achieved.push(goal.id);
    world.emit('goalReached', { goal: goal.id });
  }
}
