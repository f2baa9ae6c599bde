// Plays Ninedraft as a person would: it looks at the world, and gives one input frame per tick.
import { type InputFrame, Position, Velocity } from '@skitter/engine';
import {
  BLOCKS,
  type BlockId,
  blockAt,
  type Cell,
  cellAt,
  centreOf,
  countOf,
  Drop,
  HOTBAR_SLOTS,
  ITEMS,
  type ItemId,
  Mob,
  type Ninedraft,
  type NinedraftWorld,
  playerOf,
  SLOT_ACTIONS,
  type Stack,
  selectedStack,
  speciesOf,
  stackIn,
  targetOf,
} from '@skitter/game/ninedraft';

type Moves = Generator<InputFrame<Ninedraft>, void, void>;

export function* playToDiamonds(world: NinedraftWorld): Moves {
  const here = () => cellAt(world.get(playerOf(world), Position));
  const have = (item: ItemId) => countOf(world.state.slots, item);
  const away = ({ column, row }: Cell) => Math.abs(column - here().column) + Math.abs(row - here().row);

  function nearest(block: BlockId, least = 0): Cell {
    const { columns, rows } = world.grids.blocks;
    const { column: x, row: y } = here();
    for (let steps = least; steps < columns + rows; steps++) {
      for (let across = -steps; across <= steps; across++) {
        for (const way of [1, -1]) {
          const cell = { column: x + across, row: y + way * (steps - Math.abs(across)) };
          if (world.grids.blocks.contains(cell.column, cell.row) && blockAt(world, cell) === block) return cell;
        }
      }
    }
    throw new Error(`The world has no ${block}.`);
  }

  function* hold(wanted: (stack: Stack) => unknown): Moves {
    const held = selectedStack(world);
    if (held && wanted(held)) return;
    let slot = world.state.slots.findIndex((stack) => stack && wanted(stack));
    if (slot < 0) {
      if (world.state.selected !== null) yield { pressed: [SLOT_ACTIONS[world.state.selected]] };
      return;
    }
    if (slot >= HOTBAR_SLOTS) {
      yield { pressed: ['inventory'] };
      yield { commands: [{ type: 'swap', from: slot, to: 0 }, { type: 'close' }] };
      slot = 0;
    }
    if (world.state.selected !== slot) yield { pressed: [SLOT_ACTIONS[slot]] };
  }

  function* eat(food: ItemId): Moves {
    yield* hold(({ item }) => item === food);
    yield { pressed: ['use'] };
  }

  function* mine(cell: Cell): Moves {
    const block = blockAt(world, cell);
    const best = (['iron', 'stone', 'wood'] as const)
      .map((material) => `${material}_${BLOCKS[block].hardness?.tool}`)
      .find((id) => world.state.slots.some((stack) => stack?.item === id && stack.durability));
    while (blockAt(world, cell) === block && targetOf(world, centreOf(cell))?.inRange) {
      yield* hold(({ item, durability }) => (block === 'hive' ? item === 'bow' : item === best && durability));
      const bee = world.query(Mob).find((mob) => speciesOf(world, mob) === 'bee');
      yield { held: ['attack'], pointer: bee ? world.get(bee, Position) : centreOf(cell) };
    }
    if (world.state.food < 14 && have('apple') > 1) yield* eat('apple');
  }

  /** Walks, jumps, dives or digs one step toward a cell. */
  function* approach(goal: Cell): Moves {
    const { column, row } = here();
    const across = Math.sign(goal.column - column);
    const down = across ? 0 : Math.sign(goal.row - row);
    const next = { column: column + across, row: row + down };
    if (blockAt(world, next) !== 'air') yield* mine(next);
    else if (across) yield { held: [across < 0 ? 'left' : 'right'] };
    else
      yield down < 0
        ? { pressed: world.tick % 6 || world.get(playerOf(world), Velocity).x ? [] : ['jump'] }
        : { held: ['dive'] };
  }

  function* gather(item: ItemId, count: number, block = item as BlockId): Moves {
    while (have(item) < count) {
      const drop = world.query(Drop).find((entity) => stackIn(world, entity).item === item);
      if (drop) {
        yield* approach(cellAt(world.get(drop, Position)));
        continue;
      }
      const cell = nearest(block);
      while (away(cell) > 4) yield* approach(cell);
      if (blockAt(world, cell) === block) yield* mine(cell);
    }
  }

  function* make(recipe: ItemId, times = 1): Moves {
    if (!world.state.panel) yield { pressed: ['inventory'] };
    const type = world.state.panel === 'furnace' ? 'smelt' : 'craft';
    for (let i = 0; i < times; i++)
      yield {
        commands: [
          { type: 'fill', recipe, all: false },
          { type, all: false },
        ],
      };
  }

  /** Places a table or furnace, and makes things at it. */
  function* work(station: 'crafting_table' | 'furnace', ...orders: [ItemId, number][]): Moves {
    if (station === 'crafting_table') {
      yield* make(station);
      yield { pressed: ['inventory'] };
    }
    const carried = have(station);
    yield* hold(({ item }) => item === station);
    while (world.state.panel === null) {
      const spot = have(station) === carried ? nearest('air', 2) : nearest(station);
      yield { clicks: [{ ...centreOf(spot), button: 2 }] };
    }
    for (const [recipe, times] of orders) yield* make(recipe, times);
    yield { commands: [{ type: 'close' }] };
  }

  yield { pressed: ['start'] };
  yield* gather('apple', 6, 'leaves');
  yield* gather('wood', 25);
  yield* work('crafting_table', ['stick', 4], ['wood_pickaxe', 1], ['wood_axe', 1]);
  yield* gather('wood', 35);
  yield* gather('stone', 35);
  yield* work('crafting_table', ['furnace', 3], ['stone_pickaxe', 3]);
  yield* work('furnace', ['cooked_apple', 2]);
  yield* eat('cooked_apple');
  for (const [ore, metal, pickaxe] of [
    ['iron_ore', 'iron_ingot', 'iron_pickaxe'],
    ['diamond_ore', 'diamond', 'diamond_pickaxe'],
  ] as const) {
    yield* gather(ore, 3);
    yield* work('furnace', [metal, 3]);
    yield* work('crafting_table', [pickaxe, 1]);
  }
  yield* hold(({ item }) => ITEMS[item].tool?.material === 'diamond');
}
