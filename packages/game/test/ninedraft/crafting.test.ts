import {
  countOf,
  ITEM_IDS,
  ITEMS,
  type ItemId,
  preview,
  RECIPES,
  recipeBook,
  SMELTING,
  type Stack,
  stackOf,
} from '@skitter/game/ninedraft';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arena } from './arena.ts';

const KEY: Record<string, ItemId> = {
  W: 'wood',
  S: 'stone',
  k: 'stick',
  I: 'iron_ingot',
  G: 'gold_ingot',
  D: 'diamond',
  w: 'wool',
};

function outputOf(pattern: string) {
  const inputs = [...pattern.replaceAll('/', '')].map((letter) => (KEY[letter] ? stackOf(KEY[letter]) : null));
  return preview([...new Array(40).fill(null), ...inputs], inputs.length === 4 ? 'pack' : 'table');
}

test('13: the world waits while stacks move, split and swap, and closing returns the inputs', () => {
  const { state, step, send, open, run, place } = arena();
  step({ pressed: ['jump'] });
  const before = place();
  open('pack');
  run(9, { held: ['left'] });
  expect(place()).toEqual(before);
  send(
    { type: 'move', from: 10, to: 40, amount: 'half' },
    { type: 'move', from: 10, to: 41, amount: 'one' },
    { type: 'move', from: 11, to: 0, amount: 'all' },
    { type: 'swap', from: 1, to: 12 },
  );
  expect([40, 41, 10, 0, 11, 12].map((slot) => state.slots[slot]?.count)).toEqual([5, 1, 4, 30, undefined, 4]);
  step({ pressed: ['inventory'] });
  expect([state.mode, state.slots.length, countOf(state.slots, 'wood')]).toEqual(['playing', 40, 10]);
});

test('13: with a full pack, crafting changes nothing and closing drops the inputs', () => {
  const { state, send, open, drops } = arena();
  open('pack');
  const slots = state.slots.map((_, slot) => (slot < 40 ? stackOf('bow') : stackOf('wood', 2)));
  state.slots = slots;
  expect(send({ type: 'craft', all: true })).toContainEqual({ type: 'refused', reason: 'full' });
  expect(state.slots).toBe(slots);
  send({ type: 'close' });
  expect(countOf(drops(), 'wood')).toBe(8);
});

test('14: patterns match shifted or mirrored, and the book shows what can be made', () => {
  expect(
    ['.W/.W', '.../..W/..W', 'WW./Wk./.k.', '.WW/.kW/.k.', 'W./.W', '.k./Wk./WW.'].map(
      (pattern) => outputOf(pattern)?.item,
    ),
  ).toEqual(['stick', 'stick', 'wood_axe', 'wood_axe', undefined, undefined]);
  const { state, open, send } = arena();
  open('pack');
  expect(
    recipeBook(state.slots, 'pack')
      .filter(({ canMake }) => canMake)
      .map(({ output }) => output),
  ).toEqual(['stick', 'crafting_table']);
  send({ type: 'fill', recipe: 'stick', all: true }, { type: 'craft', all: true });
  expect([countOf(state.slots, 'stick'), countOf(state.slots, 'wood')]).toEqual([20, 0]);
});

test('15: the recipes', () => {
  expect(['W./W.', 'WW/WW', 'SSS/S.S/SSS', 'kw/kw'].map(outputOf)).toEqual([
    stackOf('stick', 4),
    stackOf('crafting_table'),
    stackOf('furnace'),
    stackOf('bow'),
  ]);
  expect(RECIPES.filter(({ rows }) => rows.length <= 2 && rows[0].length <= 2).length).toBeGreaterThanOrEqual(5);
  for (const [letter, material] of Object.entries({ W: 'wood', S: 'stone', I: 'iron', G: 'gold', D: 'diamond' })) {
    for (const [kind, pattern] of Object.entries({
      pickaxe: 'MMM/.k./.k.',
      axe: 'MM./Mk./.k.',
      shovel: 'M../k../k..',
      sword: '.M./.M./.k.',
    })) {
      expect(outputOf(pattern.replaceAll('M', letter))?.item).toBe(`${material}_${kind}`);
    }
  }
});

test.each([
  ['apple', 'cooked_apple'],
  ['iron_ore', 'iron_ingot'],
  ['gold_ore', 'gold_ingot'],
  ['diamond_ore', 'diamond'],
  ['dirt', 'terracotta'],
] as const)('16: the furnace turns %s over wood into %s', (input, output) => {
  const { state, open, setSlot, send } = arena();
  open('furnace');
  setSlot(40, stackOf(input, 3));
  expect(preview(state.slots, 'furnace')).toBeNull();
  setSlot(41, stackOf('wood', 2));
  send({ type: 'smelt', all: true });
  expect([countOf(state.slots, output), ...state.slots.slice(40)]).toEqual([2, stackOf(input), null]);
});

test('no run of commands, sound or not, loses or duplicates an item', () => {
  const slot = fc.oneof(fc.nat(50), fc.integer({ min: 38, max: 44 }), fc.constantFrom(-1, 0.5, 1e9));
  const command = fc.oneof(
    fc.record({
      type: fc.constant('move'),
      from: slot,
      to: slot,
      amount: fc.constantFrom('all', 'half', 'one', 'constructor'),
    }),
    fc.record({ type: fc.constant('swap'), from: slot, to: slot }),
    fc.record({
      type: fc.constant('fill'),
      recipe: fc.constantFrom('stick', 'wood_axe', 'furnace', 'cooked_apple', 'bricks', '__proto__'),
      all: fc.boolean(),
    }),
    fc.record({ type: fc.constantFrom('craft', 'smelt'), all: fc.boolean() }),
    fc.oneof(fc.record({ type: fc.constant('toss'), slot }), fc.constant({ type: 'close' })),
  );
  const stack = fc
    .tuple(fc.constantFrom<ItemId>('wood', 'stone', 'stick', 'apple', 'iron_axe'), fc.integer({ min: 1, max: 64 }))
    .map(([item, count]) => stackOf(item, ITEMS[item].stackSize ?? count));
  const packs = fc.array(fc.option(stack, { freq: 20 }), { minLength: 40, maxLength: 40 });
  let made = 0;
  fc.assert(
    fc.property(
      packs,
      fc.constantFrom('pack', 'table', 'furnace'),
      fc.array(command, { minLength: 30, maxLength: 40 }),
      (pack, panel, commands) => {
        const { state, open, send, drops } = arena();
        state.slots = pack;
        const census = () =>
          Object.fromEntries(ITEM_IDS.map((item) => [item, countOf([...state.slots, ...drops()], item)]));
        const expected = census();
        for (const next of commands) {
          if (!state.panel) open(panel);
          const fuel = state.slots[41] as Stack;
          for (const event of send(next as never)) {
            if (event.type !== 'made') continue;
            const recipe = RECIPES.find(({ output }) => output === event.item);
            const used = recipe?.rows.flat() ?? [
              SMELTING.find(({ output }) => output === event.item)?.input,
              fuel.item,
            ];
            for (const item of used) if (item) expected[item] -= event.count / (recipe?.count ?? 1);
            expected[event.item] += event.count;
            made++;
          }
          expect(census()).toEqual(expected);
          expect(
            state.slots.every((held) => !held || (held.count >= 1 && held.count <= (ITEMS[held.item].stackSize ?? 64))),
          ).toBe(true);
        }
      },
    ),
  );
  expect(made).toBeGreaterThan(10);
}, 30_000);
