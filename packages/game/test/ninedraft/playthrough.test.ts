import { createSimulation } from '@skitter/engine';
import { currentGoal, GOALS, ninedraft, selectedStack } from '@skitter/game/ninedraft';
import { expect, test } from 'vitest';
import { playToDiamonds } from './bot.ts';

test.each([1, 7])(
  'input frames alone get from bare hands to a diamond pickaxe, with seed %i',
  { timeout: 60_000 },
  (seed) => {
    const { world, step } = createSimulation(ninedraft, { seed });
    const eaten: string[] = [];
    let leastFood = 20;
    expect(currentGoal(world)?.title).toBe('Chop wood');
    for (const frame of playToDiamonds(world)) {
      for (const event of step(frame)) if (event.type === 'ate') eaten.push(event.item);
      leastFood = Math.min(leastFood, world.state.food);
      if (world.tick > 30_000) break;
    }
    expect(selectedStack(world)?.item).toBe('diamond_pickaxe');
    expect(eaten).toContain('cooked_apple');
    expect(leastFood).toBeGreaterThan(0);
    expect(world.state.achieved).toHaveLength(GOALS.length);
    expect(currentGoal(world)).toBeNull();
  },
);
