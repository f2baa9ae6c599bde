import { Position } from '@skitter/engine';
import { Hole, Mole, molePrize, moles } from '@skitter/game';
import { countOf, isWithin, must } from '../invariants.js';

export default {
  game: moles,
  most: { entities: 40, stateCharacters: 200, snapshotBytes: 5000 },
  features: [0, 1, 2, 3, 4].map((prize) => `prize ${prize}`),
  options: (random) => ({ holes: random.pick([1, 9, 9, 36, random.int(1, 36)]), seconds: random.pick([30, 60]) }),
  /** Skill rises and falls slowly, so that every prize is won. */
  guide(frame, world, random) {
    if (!random.chance(1.2 * Math.sin(world.tick / 8000) ** 2)) return;
    frame.pressed = frame.pressed.filter((action) => action === 'start');
    frame.clicks = world
      .query(Mole)
      .filter(() => random.chance(0.1))
      .map((mole) => world.get(mole, Position));
  },
  check(world, before, reach) {
    const { state, options, events } = world;
    const places = world.query(Mole).map((mole) => JSON.stringify(world.get(mole, Position)));
    must(new Set(places).size === places.length, 'a hole has one mole at most');
    must(world.query(Hole).length === options.holes, 'the holes stay');
    must(
      isWithin(state.score, Math.max(0, state.hits - state.misses), state.highScore),
      'the score lies between 0 and the high score',
    );
    must(state.highScore <= state.hits && state.hits <= state.moles, 'a mole scores once at most');
    must(isWithin(state.secondsLeft, 0, options.seconds), 'the clock stays in range');
    must((state.mode === 'over') === (state.secondsLeft === 0), 'the game ends when time is up');
    if (before.mode === 'playing' && !countOf(events, 'missed'))
      must(state.score >= before.score, 'only a miss costs a point');
    if (countOf(events, 'timeRanOut')) reach(`prize ${molePrize(state)}`);
  },
};
