import {
  continueRun,
  createGrid,
  defineComponent,
  hash,
  keepKeyframes,
  Position,
  rewindOf,
  watch,
} from '@skitter/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ADD, enter, idle, scoring, start, tally } from './game.ts';

function begin(changes, settings) {
  const run = start(tally(changes), settings);
  keepKeyframes(run.runner);
  return run;
}

function played() {
  const run = begin();
  run.play({});
  return run;
}

function reload(old, changes) {
  const next = begin(changes, { seed: 99 });
  continueRun(next.runner, old.runner);
  return next;
}

test('with nothing edited, a reload changes neither the state nor the future', () => {
  const changes = {
    players: { min: 1, max: 4 },
    pausedModes: ['menu'],
    grids: () => ({ land: createGrid({ columns: 3, rows: 2, tileSize: 8 }) }),
    after: [
      (world) => {
        world.grids.land.set(world.random.int(0, 2), 1, world.tick % 200);
        if (world.random.next() < 0.6) world.spawn(Position({ x: world.tick }));
        else world.despawn(world.random.int(1, 9));
      },
    ],
  };
  const frame = fc.constantFrom({}, ADD, enter('menu'), enter('playing'), { players: [{}, {}, { joined: true }] });
  fc.assert(
    fc.property(fc.array(frame, { maxLength: 40 }), fc.array(frame), (past, future) => {
      const [old, twin] = [begin(changes), begin(changes)];
      for (const { play } of [old, twin]) play(...past);
      const next = reload(old, changes);
      for (const { play } of [next, twin]) play(...future);
      expect([hash(next.simulation), next.world.players]).toEqual([hash(twin.simulation), twin.world.players]);
    }),
    { numRuns: 20 },
  );
});

test('an edited rule applies from the same tick, and no tick runs again', () => {
  const old = begin();
  old.play(...scoring(1000));
  Object.assign(old.runner, { paused: true, speed: 2 });
  let ticksRun = 0;
  const { runner, world, play } = reload(old, { points: 1000, after: [() => void ticksRun++] });
  expect([world.tick, world.seed, ticksRun]).toEqual([1000, 7, 0]);
  expect(runner).toMatchObject({ paused: true, speed: 2, status: 'live', live: true });
  expect(runner.takeFrame().jumped).toBe(true);
  play(ADD);
  expect(world.state.score).toBe(1100);
});

test('components and fields are matched by name, and references hold', () => {
  const Health = defineComponent('Health', { armour: 'f32', owner: 'ref', value: 'f32' }, { armour: 2.5 });
  const Extra = defineComponent('Extra');
  const { world } = reload(played(), { Health, components: [Extra, Health, Position] });
  const { owner, ...values } = world.get(world.query(Health)[0], Health);
  expect(values).toEqual({ armour: 2.5, value: 300 });
  expect([world.get(world.deref(owner), Position), world.query(Extra)]).toEqual([{ x: 5, y: 6 }, []]);
});

test('a value that no longer fits its field becomes the default', () => {
  const Health = defineComponent('Health', { value: 'u8' }, { value: 9 });
  const { world } = reload(played(), { Health, setup() {} });
  expect(world.get(world.query(Health)[0], Health)).toEqual({ value: 9 });
});

test('state, options, grids and modes take the edit, and keep what play has changed', () => {
  const land = (columns) => () => {
    const land = createGrid({ columns, rows: 2, tileSize: 8 });
    land.cells.fill(columns);
    return { land };
  };
  const old = begin(
    {
      options: { speed: 1, level: 1 },
      state: () => ({ score: 0, luck: 0, lives: 3, gone: 1, name: 0, bag: { key: 1 } }),
      grids: land(2),
    },
    { options: { level: 4 } },
  );
  old.play(ADD, enter('menu'));
  old.world.grids.land.set(1, 1, 7);
  old.world.state.bag = { gem: 2 };
  const { world } = reload(old, {
    modes: ['playing'],
    options: { speed: 2, level: 2, isNew: true },
    state: () => ({ score: 50, luck: 0, lives: 5, name: 'Rex', bag: { key: 1, coins: 8 } }),
    grids: land(3),
  });
  const { luck, ...state } = world.state;
  expect(state).toEqual({ mode: 'playing', score: 1, lives: 5, name: 'Rex', bag: { gem: 2, coins: 8 } });
  expect(world.options).toEqual({ speed: 2, level: 4, isNew: true });
  expect([...world.grids.land.cells]).toEqual([3, 3, 3, 3, 7, 3]);
});

test('after edits that throw, the run goes on from before the tick that failed', () => {
  let run = begin();
  run.play(...scoring(95));
  const before = hash(run.simulation);
  for (let typos = 0; typos < 2; typos++) {
    run = reload(run, { after: [() => null.typo] });
    expect(() => run.play(ADD)).toThrow('failed at tick 96');
  }
  const { runner, simulation } = reload(run);
  expect([hash(simulation), runner.status, runner.running]).toEqual([before, 'live', true]);
  expect(runner.recording.frames).toHaveLength(95);
});

test('a misspelt field loses no values if it is corrected before a tick has passed', () => {
  const misspelt = reload(played(), { Health: defineComponent('Health', { vlaue: 'u16' }), setup() {} });
  const Health = defineComponent('Health', { value: 'u16' });
  const { world } = reload(misspelt, { Health });
  expect(world.get(world.query(Health)[0], Health)).toEqual({ value: 300 });
});

test('at tick 0, an edit of setup applies', () => {
  const { world } = reload(begin(), { setup: (world) => world.spawn(Position({ x: 77 })) });
  expect([world.seed, world.query().length, world.get(1, Position).x]).toEqual([7, 1, 77]);
});

test('the past can still be rewound into, and playing it gives the new future', () => {
  const old = begin();
  old.play(...scoring(200));
  const Health = defineComponent('Health', { added: 'u8', value: 'u16' });
  const { runner, world } = reload(old, { points: 1000, Health });
  const rewind = rewindOf(runner);
  const scoreAt = (tick) => rewind.seek(tick) && world.state.score;
  expect([scoreAt(120), scoreAt(200), scoreAt(60)]).toEqual([12, 20, 6]);
  rewind.playsRecording = true;
  runner.advance(2500);
  expect([world.tick, world.state.score, runner.status]).toEqual([210, 14_006, 'rewound']);
  expect([scoreAt(60), scoreAt(200), scoreAt(120)]).toEqual([6, 14_006, 6006]);
});

test('a reload in the past stays there, and one during a replay goes back to the run', () => {
  const old = begin();
  old.play(...idle(100));
  watch(old.runner).seek(10);
  const middle = reload(old);
  expect([middle.world.tick, middle.runner.status]).toEqual([100, 'live']);
  rewindOf(middle.runner).seek(30);
  const { runner, world } = reload(middle);
  expect([world.tick, runner.status, rewindOf(runner).endTick]).toEqual([30, 'replaying', 100]);
});

test('a run that cannot be moved is refused with the cause, and the new game is untouched', () => {
  for (const [changes, cause] of [
    [{ id: 'other' }, 'another game'],
    [{ capacity: 1, setup() {} }, 'needs a capacity of'],
  ]) {
    const next = begin(changes);
    const before = hash(next.simulation);
    expect(() => continueRun(next.runner, begin().runner)).toThrow(cause);
    expect(hash(next.simulation)).toBe(before);
  }
});
