import { bound, createGrid, createSimulation, defineGame, Kind, Position } from '@skitter/engine';
import { checkRestore, randomPlay, record, runUntil } from '@skitter/engine/testing';
import { describe, expect, test } from 'vitest';
import { garden, recordGarden } from './games.ts';

const tally = (system, more = {}) =>
  defineGame({
    id: 'tally',
    size: { width: 99, height: 99 },
    components: [Position, Kind],
    events: { rang: { times: 0 } },
    state: () => ({ sum: { value: 0 } }),
    grids: () => ({ floor: createGrid({ columns: 4, rows: 4, tileSize: 1 }) }),
    setup: (world) => void world.spawn(Position()),
    systems: [system],
    ...more,
  });
const check = (system, more?) => () => checkRestore(tally(system, more), { ticks: 100 });

describe('checkRestore', () => {
  test('passes an honest game, even if its player uses chance', () => {
    checkRestore(garden);
    checkRestore(garden, { ticks: 50, play: () => ({ axes: { wind: Math.random() } }) });
  });

  test('catches a counter that simulations share', () => {
    let count = 0;
    expect(check((world) => (world.state.sum.value = ++count))).toThrow(
      'tally differs at tick 1 when it is played again: state.sum.value is 101, and was 1.',
    );
  });

  test('catches one that setup resets', () => {
    let count = 0;
    const setup = (world) => {
      count = 0;
      world.spawn(Position());
    };
    expect(check((world) => (world.columns(Position).x[1] = ++count), { setup })).toThrow(
      /tick 100 after a restore to tick 99: entities\[1\]\.Position\.x is 1, and was 100/,
    );
  });

  test('catches a shared value that is set once and read much later', () => {
    let secret = 0;
    const system = (world) => {
      if (world.tick === 3) secret = world.random.int(1, 255);
      if (world.tick === 90) world.grids.floor.set(1, 1, secret);
    };
    expect(check(system)).toThrow(/tick 90 after a restore to tick 89: grids\.floor\.cells\[5\]/);
  });

  test('catches a flag in a bound closure, even one that only events show', () => {
    const system = bound('bell', (world) => {
      let times = 0;
      return () => {
        if (world.tick === 3) times = 1;
        if (world.tick === 7) world.emit('rang', { times });
      };
    });
    expect(check(system)).toThrow('tick 7 after a restore to tick 6: events[0].times is 0, and was 1');
  });

  test('catches a bound closure that keeps the state object', () => {
    const system = bound(
      'stale',
      ({ state }) =>
        () =>
          void state.sum.value++,
    );
    expect(check(system)).toThrow('tick 99 after a restore to tick 98: state.sum.value is 98, and was 99');
  });

  test.each([1, 500])('catches a value in the column of entity %i, which lacks the component', (entity) => {
    expect(check((world) => world.tick === 40 && world.columns(Kind).value[entity]++)).toThrow(
      `at tick 40: Kind.value[${entity}] is 1, but entity ${entity} has no Kind`,
    );
  });

  test.each([
    ['Math.random', () => Math.random()],
    ['Date.now', () => Math.floor(Date.now() / 86_400_000)],
    ['new Date', () => new Date().getFullYear()],
    ['performance.now', () => Math.floor(performance.now() / 1e6)],
  ])('catches %s, and puts it back', (name, read) => {
    const originals = () => [Math.random, Date, Date.now, performance.now];
    const before = originals();
    expect(check((world) => world.tick === 20 && Object.assign(world.state.sum, { value: read() }))).toThrow(
      new RegExp(`differs at tick 20 .*state\\.sum\\.value.*called ${name} at tick 20`),
    );
    expect(originals()).toEqual(before);
  });

  test('catches chance that happened to change nothing', () => {
    expect(check((world) => Math.random() < 1e-15 && world.state.sum.value++)).toThrow('called Math.random at tick 1');
  });

  test('names what cannot be stored in the first state', () => {
    expect(check(() => {}, { state: () => ({ tools: [() => 1] }) })).toThrow('state.tools[0] is a function');
    expect(check(() => {}, { state: () => ({ hero: new (class Hero {})() }) })).toThrow('state.hero is an instance');
  });

  test('still names the part when the world is too large to keep at every tick', () => {
    let count = 0;
    const grids = () => ({ floor: createGrid({ columns: 1000, rows: 1000, tileSize: 1 }) });
    expect(check((world) => world.tick === 3 && world.grids.floor.set(0, 999, ++count), { grids })).toThrow(
      'differs at tick 3 when it is played again: by tick 4, grids.floor.cells[999000] is 2, and was 1',
    );
  });
});

describe('runUntil', () => {
  test('stops as soon as the condition holds, and gives the events', () => {
    const simulation = createSimulation(garden);
    expect(runUntil(simulation, () => true)).toEqual([]);
    expect(simulation.world.tick).toBe(0);
    const events = runUntil(simulation, ({ state }) => state.score > 0, { play: randomPlay(garden) });
    expect(events).toEqual(simulation.world.events);
    expect(events[0].type).toBe('picked');
  });

  test('says what never came, and how things stand', () => {
    expect(() => runUntil(createSimulation(garden), ({ state }) => state.score > 0, { maxTicks: 50 })).toThrow(
      /garden did not reach `.*state.score > 0` in 50 ticks\. At tick 50 it has \d+ entities .*"mode":"day"/,
    );
  });
});

describe('randomPlay', () => {
  test('follows its seed', () => {
    expect(recordGarden(200, 1)).toEqual(recordGarden(200, 1));
    expect(recordGarden(200, 1).frames).not.toEqual(recordGarden(200, 2).frames);
  });

  test('holds each action from its press to its release, and uses every kind of input', () => {
    const { frames } = recordGarden(2000);
    const held = new Set();
    for (const frame of frames) {
      for (const action of frame.released) expect(held.delete(action)).toBe(true);
      for (const action of frame.pressed) held.add(action);
      expect(frame.held).toEqual([...held]);
    }
    const count = (list) => frames.flatMap((frame) => frame[list]).length;
    expect(count('held')).toBeGreaterThan(5 * count('pressed'));
    for (const list of ['pressed', 'clicks', 'commands']) expect(count(list)).toBeGreaterThan(10);
    expect(new Set(frames.map(({ axes }) => axes.wind)).size).toBeGreaterThan(5);
  });

  test('takes its commands from the hook', () => {
    const play = randomPlay(garden, { command: (_, random) => ({ type: 'name', text: random.pick(['a', 'b']) }) });
    const commands = record(garden, { ticks: 600, play }).frames.flatMap((frame) => frame.commands);
    expect(new Set(commands.map(({ text }) => text))).toEqual(new Set(['a', 'b']));
  });
});
