import {
  bouncing,
  bouncingApart,
  defineComponent,
  hash,
  moving,
  Position,
  Radius,
  separating,
  Velocity,
  wrapping,
} from '@skitter/engine';
import { describe, expect, test } from 'vitest';
import { startGame } from './small-game.ts';

const Enemy = defineComponent('Enemy');

/** The hash after one tick of two pairs of overlapping circles outside the field, of which one pair are enemies. */
function hashAfter(system) {
  const simulation = startGame({ components: [Position, Velocity, Radius, Enemy], systems: [system] });
  const { world } = simulation;
  for (const [at, x] of [-50, -45, -200, -195].entries()) {
    const circle = world.spawn(Position({ x, y: 50 }), Velocity({ x: -60 }), Radius({ value: 10 }));
    if (at < 2) world.add(circle, Enemy());
  }
  simulation.step();
  return hash(simulation);
}

describe.each(Object.entries({ moving, wrapping, bouncing, bouncingApart, separating }))('%s', (_name, make) => {
  test('is narrowed by one term as by a list', () => {
    for (const term of [Enemy, Enemy.not]) {
      expect(hashAfter(make({ only: term }))).toBe(hashAfter(make({ only: [term] })));
      expect(hashAfter(make({ only: term }))).not.toBe(hashAfter(make()));
    }
  });

  test('refuses terms in place of its options', () => {
    for (const terms of [Enemy, Enemy.not, [Enemy], []]) expect(() => make(terms)).toThrow('{ only: Enemy }');
  });
});
