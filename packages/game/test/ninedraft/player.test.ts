import { createSimulation, Kind, Position, Scale } from '@skitter/engine';
import {
  BLOCK_IDS,
  type BlockId,
  blockAt,
  cellAt,
  countOf,
  ITEM_IDS,
  ITEMS,
  type ItemId,
  KINDS,
  Mob,
  ninedraft,
  speciesOf,
  stackOf,
  targetOf,
  toHalfPoints,
} from '@skitter/game/ninedraft';
import { expect, test } from 'vitest';
import { arena } from './arena.ts';

test('1: the world grows from the seed, with a tree, a hive, sheep and a bird near the start', () => {
  const grow = (seed: number) => createSimulation(ninedraft, { seed }).world;
  for (let seed = 0; seed < 10; seed++) {
    const world = grow(seed);
    const { cells, columns, rows } = world.grids.blocks;
    expect([columns, rows]).toEqual([256, 64]);
    const start = cellAt(world.state.home);
    expect([blockAt(world, start), blockAt(world, { ...start, row: start.row + 1 })]).toEqual(['air', 'dirt']);
    const near = [...cells]
      .filter((_, index) => Math.abs((index % columns) - start.column) <= 10)
      .map((tile) => BLOCK_IDS[tile]);
    expect([...new Set(near)]).toEqual(expect.arrayContaining(['wood', 'leaves', 'hive', 'stone']));
    const neighbours = world
      .query(Mob)
      .filter((mob) => Math.abs(world.get(mob, Position).x - world.state.home.x) < 200);
    expect(neighbours.map((mob) => speciesOf(world, mob))).toEqual(['sheep', 'sheep', 'bird']);
    const firsts = (['iron_ore', 'gold_ore', 'diamond_ore'] as const).map((ore) =>
      cells.indexOf(BLOCK_IDS.indexOf(ore)),
    );
    expect(firsts[0]).toBeGreaterThan(0);
    expect(firsts).toEqual(firsts.toSorted((a, b) => a - b));
    expect(cells.indexOf(0, 45 * columns)).toBeGreaterThan(0);
  }
  expect(grow(1).grids.blocks.cells.join()).not.toBe(grow(2).grids.blocks.cells.join());
  expect(() => createSimulation(ninedraft, { options: { rows: 3 } })).toThrow('48 to 512 rows');
});

test('2: keys and the stick walk, up steps and as far as the wall', () => {
  const { run, place, put, world, player } = arena();
  put('dirt', -3);
  run(450, { held: ['left'] });
  expect(place().x).toBe(10);
  expect([KINDS[world.get(player, Kind).value], world.get(player, Scale).x]).toEqual(['player_walk', -1]);
  run(60, { axes: { walk: 0.5 } });
  expect(place().x).toBeCloseTo(99, -1);
});

test('2: jumps go straight up from rest, work in the air and change the sideways speed; diving is fast', () => {
  const { run, step, velocity } = arena();
  step({ pressed: ['jump'] });
  const first = velocity();
  expect(first).toEqual({ x: 0, y: -490 });
  run(15, { held: ['right'] });
  const walking = velocity().x;
  step({ pressed: ['jump'], held: ['right'] });
  expect(velocity().y).toBe(first.y);
  expect(velocity().x).toBeGreaterThan(walking);
  step({ held: ['dive'] });
  expect(velocity().y).toBeGreaterThan(700);
});

test('2: the player slips into a shaft, and from it into a tunnel, without lining up', () => {
  const { run, put, place, world, player, at } = arena();
  for (let down = 1; down < 12; down++) put('air', 0, down);
  for (let across = 1; across < 4; across++) put('air', across, 8);
  world.teleport(player, at(0).x + 14, place().y);
  run(15);
  run(90, { held: ['right'] });
  expect(cellAt(place())).toEqual(cellAt(at(3, 8)));
});

test('3: vitals start at 20 and show in half points', () => {
  expect(arena().state).toMatchObject({ health: 20, food: 20 });
  expect([19.9, 19.7, 19.3, 19.2, 0.1].map(toHalfPoints)).toEqual([20, 19.5, 19.5, 19, 0]);
});

test('4: the starting things, and selecting slots', () => {
  const { state, step, send } = arena();
  expect(state.slots).toHaveLength(40);
  expect(state.slots.slice(0, 10).filter(Boolean)).toEqual([stackOf('dirt', 20), stackOf('apple', 4)]);
  expect(state.slots.slice(10).filter(Boolean)).toEqual([stackOf('wood', 10), stackOf('dirt', 10), stackOf('bow')]);
  const selections = (['slot2', 'slot2', 'slot0', 'nextSlot', 'previousSlot'] as const).map(
    (key) => step({ pressed: [key] }) && state.selected,
  );
  expect(selections).toEqual([1, null, 9, 0, 9]);
  send({ type: 'select', slot: 3 }, { type: 'select', slot: 10 }, { type: 'select', slot: 0.5 });
  expect(state.selected).toBe(3);
});

test('5: a pickup fills the hotbar, then the inventory, and what has no room stays', () => {
  const { state, setSlot, mine, run, drops } = arena();
  state.slots = state.slots.map(() => stackOf('bow'));
  setSlot(2, null);
  setSlot(5, stackOf('dirt', 62));
  setSlot(10, null);
  setSlot(20, stackOf('dirt', 63));
  const collect = (id: BlockId) => mine(id) && run(90, { held: ['right'] }) && run(90, { held: ['left'] });
  const counts = () => [5, 2, 20, 10].map((slot) => state.slots[slot]?.count);
  collect('dirt');
  expect(counts()).toEqual([64, 3, 63, undefined]);
  setSlot(2, stackOf('dirt', 64));
  collect('dirt');
  expect(counts()).toEqual([64, 64, 64, 4]);
  setSlot(10, stackOf('dirt', 62));
  collect('dirt');
  expect(drops()).toEqual([stackOf('dirt', 3)]);
});

test('6: death stops the world, and start begins again', () => {
  const { state, mine, step, place } = arena();
  Object.assign(state, { health: 0.5, food: 0 });
  mine('wool');
  expect(state.mode).toBe('dead');
  step({ pressed: ['start'] });
  expect(state).toMatchObject({ mode: 'playing', health: 20, food: 20, home: place() });
});

test('7: the target is the cell under the pointer, in range up to 10 blocks', () => {
  const { world, step, at } = arena();
  expect(targetOf(world)).toBeNull();
  step({ pointer: at(9, 1) });
  expect(targetOf(world)).toEqual({ column: 41, row: 30, block: 'stone', inRange: true });
  expect(targetOf(world, at(11))?.inRange).toBe(false);
});

test('8: holding hits five times a second and cracks the block; finishing costs food, then health', () => {
  const { state, step, run, put, at, mine, click } = arena();
  put('wood', 5);
  step({ clicks: [at(5)], pressed: ['attack'], held: ['attack'], pointer: at(5) });
  run(59, { held: ['attack'], pointer: at(5) });
  expect(state.crack?.progress).toBeCloseTo(1 / 3);
  expect(click(11, 1).map(({ type }) => type)).not.toContain('blockHit');
  expect(mine()).toBe(10);
  mine('leaves');
  expect(state).toMatchObject({ food: 19.9, health: 20, crack: null });
  state.food = 0;
  mine('dirt');
  expect(state.health).toBe(19.5);
});

test('9: placing needs range and a cell free of blocks and bodies', () => {
  const { state, hold, click, block, step, at, mob, place } = arena('sheep');
  hold('dirt', 5);
  step({ clicks: [place(mob), place(), at(11), at(2, 1), { x: -9, y: 0 }].map((point) => ({ ...point, button: 2 })) });
  expect(state.slots[0]?.count).toBe(5);
  step({ pressed: ['use'], pointer: at(-2) });
  click(-3, -3, 2);
  expect([block(-2), block(-3, -3), state.slots[0]?.count]).toEqual(['dirt', 'dirt', 3]);
});

test('10: food is eaten anywhere, once a press, and heals when the player is full', () => {
  const { state, hold, click, run } = arena();
  Object.assign(state, { food: 17, health: 10 });
  hold('apple', 9);
  click(30, 5, 2);
  run(30, { held: ['use'] });
  expect(state.food).toBe(19);
  hold('cooked_apple', 2);
  click(0, 0, 2);
  click(0, 0, 2);
  expect([state.food, state.health, state.slots[0]]).toEqual([20, 16, null]);
});

test.each([
  ['dirt', 'shovel', [4, 2, 1, 1, 1, 1]],
  ['wood', 'axe', [15, 8, 4, 3, 2, 2]],
  ['stone', 'pickaxe', [38, 6, 3, 2, 2, 1]],
  ['gold_ore', 'pickaxe', [113, 18, 9, 6, 5, 3]],
] as const)('11: %s takes the hits of the table, and a wrong tool counts as hands', (block, kind, hits) => {
  const { hold, mine } = arena();
  const tools = [
    null,
    ...['wood', 'stone', 'iron', 'diamond', 'gold'].map((material) => `${material}_${kind}`),
    'diamond_sword',
  ];
  const counted = tools.map((tool) => {
    hold(tool as ItemId);
    return mine(block);
  });
  expect(counted).toEqual([...hits, hits[0]]);
});

test.each([
  ['dirt', null, 5],
  ['wood', 'iron_sword', 5],
  ['stone', null, 0],
  ['stone', 'wood_pickaxe', 5],
  ['wool', null, 1],
  ['honey', null, 1],
  ['crafting_table', null, 1],
  ['crafting_table', 'wood_axe', 1],
  ['crafting_table', 'wood_pickaxe', 0],
  ['furnace', 'wood_axe', 0],
  ['furnace', 'wood_pickaxe', 1],
  ['iron_ore', 'wood_pickaxe', 0],
  ['iron_ore', 'stone_pickaxe', 1],
  ['gold_ore', 'stone_pickaxe', 0],
  ['diamond_ore', 'stone_pickaxe', 0],
  ['diamond_ore', 'iron_pickaxe', 1],
] as const)('11: %s mined with %s drops %i', (block, tool, count) => {
  const { hold, mine, drops } = arena();
  hold(tool);
  mine(block);
  expect(drops()).toEqual(count ? [stackOf(block, count)] : []);
});

test('11: every block item places its block, which drops only one', () => {
  for (const item of ITEM_IDS.filter((id) => ITEMS[id].block)) {
    const { hold, click, block, mine, drops } = arena();
    hold(item);
    click(5, 0, 2);
    expect(block(5)).toBe(item);
    hold(item === 'crafting_table' ? null : 'diamond_pickaxe');
    mine();
    expect(drops()).toEqual([stackOf(item)]);
  }
});

test('11: leaves give apples 30% of the time, and grow back only beside a trunk', () => {
  const { mine, drops, put, click, run, block } = arena();
  for (let i = 0; i < 400; i++) mine('leaves');
  expect(countOf(drops(), 'apple') / 400).toBeCloseTo(0.3, 1);
  put('wood', -6);
  put('leaves', -5, -1);
  click(-5, -1);
  expect(block(-5, -1)).toBe('air');
  run(1801);
  expect([block(-5, -1), block(5)]).toEqual(['leaves', 'air']);
});

test('12: unfinishing hits wear a tool, and a depleted one acts as hands', () => {
  const { state, hold, mine, setSlot, drops } = arena();
  expect((['wood', 'stone', 'iron', 'diamond', 'gold'] as const).map((of) => stackOf(`${of}_axe`).durability)).toEqual([
    60, 132, 251, 1562, 33,
  ]);
  hold('stone_axe');
  mine('wood');
  expect(state.slots[0]?.durability).toBe(129);
  setSlot(0, { item: 'iron_pickaxe', count: 1, durability: 0 });
  expect([mine('stone'), countOf(drops(), 'stone'), state.slots[0]?.durability]).toEqual([38, 0, 0]);
});

test('events make sounds, and play has music', () => {
  const { click, world } = arena();
  expect(click(2, 1)).toContainEqual({ type: 'cue', sound: 'hitStone' });
  expect(world.music).toBe('theme');
});
