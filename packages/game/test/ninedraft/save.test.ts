import { readFileSync } from 'node:fs';
import { createSimulation, hash, Position } from '@skitter/engine';
import {
  blockAt,
  cellAt,
  countOf,
  MAX_SAVE_CHARACTERS,
  ninedraft,
  playerOf,
  readSave,
  type Save,
  writeSave,
} from '@skitter/game/ninedraft';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arena } from './arena.ts';

const fixture = readFileSync(new URL('fixtures/save-v1.json', import.meta.url), 'utf8');
const edited = (change: object) => JSON.stringify({ ...JSON.parse(fixture), ...change });

function resume(save: Save) {
  const simulation = createSimulation(ninedraft, { options: { save } });
  simulation.step({ pressed: ['start'] });
  return simulation;
}

test('a save holds the whole game', () => {
  const { world, mine, hold, click, open, send } = arena('sheep');
  mine('hive');
  mine('leaves');
  hold('wool', 3);
  click(-6, -2, 2);
  click(1, 1);
  hold('bow');
  click(0, -9);
  open('table');
  send({ type: 'move', from: 10, to: 44, amount: 'half' });
  const text = writeSave(world);
  const resumed = resume(readSave(text)).world;
  expect(resumed.state).toEqual(world.state);
  for (const name of ['blocks', 'placed'] as const) expect(resumed.grids[name].cells).toEqual(world.grids[name].cells);
  expect(resumed.query()).toHaveLength(world.query().length);
  expect(readSave(writeSave(resumed))).toEqual(readSave(text));
});

test('a version 1 file opens, and play from it repeats without changing it', () => {
  const save = readSave(fixture);
  const runs = [resume(save), resume(save)];
  expect(runs[0].world.state.achieved).toContain('wood_pickaxe');
  expect(countOf(runs[0].world.state.slots, 'wood_pickaxe')).toBe(1);
  for (const { step } of runs)
    for (let tick = 0; tick < 100; tick++) step({ held: ['left'], commands: [{ type: 'close' }] });
  expect(hash(runs[0])).toBe(hash(runs[1]));
  expect(save).toEqual(readSave(fixture));
});

test('blocks are named by the palette, and a player inside rock is freed', () => {
  const { palette, player } = readSave(fixture);
  const { world, step } = resume(
    readSave(
      edited({
        panel: null,
        slots: new Array(40).fill(null),
        palette: palette.with(2, 'wool'),
        player: { ...player, y: 1400 },
      }),
    ),
  );
  expect(blockAt(world, { column: 0, row: 47 })).toBe('wool');
  step();
  expect(blockAt(world, cellAt(world.get(playerOf(world), Position)))).toBe('air');
});

test('a file that an editor saved again opens the same', () => {
  const reordered = Object.fromEntries(Object.entries(JSON.parse(fixture)).reverse());
  expect(readSave(`\uFEFF${JSON.stringify(reordered, null, 4).replaceAll('\n', '\r\n')}`)).toEqual(readSave(fixture));
});

test.each([
  ['not a Ninedraft save', ''],
  ['not a Ninedraft save', '{"format":"other"}'],
  ['version 2, from a newer', edited({ version: 2 })],
  ['too large', ' '.repeat(MAX_SAVE_CHARACTERS + 1)],
  ['cut short', fixture.slice(0, 900)],
  ['line 2, column 14: remove the comma', fixture.replace(/}\s*$/, ',\n"extra": true,}')],
  ['health', edited({ health: 99 })],
  ['seed: the number is too large', edited({ seed: 123456 }).replace('123456', '1e999')],
  ['seed: the number is too large', edited({ seed: 123456 }).replace('123456', '-1e999')],
  ['columns', edited({ columns: 1e9 })],
  ['"laser" is not a known item', edited({ slots: [{ item: 'laser', count: 1 }] })],
  ['stack is too large', edited({ slots: [{ item: 'bow', count: 2 }] })],
  ['too many or too few', edited({ slots: [] })],
  ['blocks.0', edited({ blocks: new Array(48).fill('A99999999999') })],
  ['outside the world', edited({ home: { x: 9000, y: 0 } })],
])('a bad file is refused with the cause: %s', (cause, text) => {
  expect(() => readSave(text)).toThrow(cause);
});

test('a bad save given as an option replaces nothing', () => {
  const { simulation } = arena();
  const before = hash(simulation);
  expect(() => simulation.restart({ options: { save: { ...readSave(fixture), placed: [] } } })).toThrow('damaged');
  expect(hash(simulation)).toBe(before);
});

test('a save at the limits of the format plays on, and saves again as a file that opens', () => {
  const save = readSave(fixture);
  const speed = fc.constantFrom(-10_000, 0, 10_000);
  const ticks = fc.constantFrom(0, 2 ** 31, 2 ** 32 - 1);
  const place = { x: fc.constantFrom(0, 900, save.columns * 32), y: fc.constantFrom(0, 99, save.rows * 32) };
  const body = { ...place, vx: speed, vy: speed };
  const mind = { health: fc.constantFrom(0, 1000), wishX: speed, wishY: speed, thinkAt: ticks, readyAt: ticks };
  const stack = fc.constant({ item: 'dirt', count: 2 ** 32 - 1 });
  const extremes = fc.record({
    seed: fc.constantFrom(-1, 0.5, 1e308),
    playedTicks: ticks,
    achieved: fc.constant(new Array(12).fill('cook')),
    home: fc.record(place),
    player: fc.record({ ...body, facing: fc.constant(1) }),
    mobs: fc.array(fc.record({ ...body, ...mind, species: fc.constantFrom('sheep', 'bird', 'bee') }), { maxLength: 4 }),
    drops: fc.array(fc.record({ ...body, stack, readyAt: ticks }), { maxLength: 3 }),
    arrows: fc.array(fc.record(body), { maxLength: 3 }),
  });
  fc.assert(
    fc.property(extremes, (change) => {
      const { world, step } = resume(readSave(edited(change)));
      world.state.achieved.push('wood');
      for (let tick = 0; tick < 4; tick++) {
        step({ commands: [{ type: 'close' }] });
        expect(() => readSave(writeSave(world))).not.toThrow();
      }
    }),
    { numRuns: 40 },
  );
});
