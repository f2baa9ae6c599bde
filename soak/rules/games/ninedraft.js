import { Box, createSimulation, Position } from '@skitter/engine';
import {
  BLOCK_IDS,
  HOTBAR_SLOTS,
  ITEM_IDS,
  ITEMS,
  MAX_VITAL,
  Mob,
  ninedraft,
  PACK_SLOTS,
  PANELS,
  Player,
  playerOf,
  readSave,
  recipeBook,
  SMELTING,
  stackOf,
  TILE,
  writeSave,
} from '@skitter/game/ninedraft';
import { isWithin, must } from '../invariants.js';

const stackSize = (item) => ITEMS[item].stackSize ?? 64;
/** The pointer rests on one neighbouring cell for this long, so that blocks get finished. */
const AIM_TICKS = 100;
const AIMS = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, 1],
  [1, -1],
  [-1, 1],
  [0, -1],
  [1, 1],
  [-1, -1],
  [2, 0],
  [0, -2],
];

/** The last run's world, saved, with a pack of things that chance would never earn, and perhaps on the brink of starving. */
function withRiches(random, world) {
  const save = JSON.parse(writeSave(world));
  const wanted = [
    'bow',
    'crafting_table',
    'furnace',
    'hive',
    'gold_pickaxe',
    'diamond_pickaxe',
    'diamond_axe',
    'iron_sword',
  ];
  const items = [...wanted, 'wood', 'stick', ...SMELTING.map(({ input }) => input)];
  for (let slot = 0; slot < PACK_SLOTS; slot++) {
    const item = items[slot] ?? random.pick(ITEM_IDS);
    save.slots[slot] = stackOf(item, random.int(1, stackSize(item)));
  }
  Object.assign(save, { food: random.pick([0.5, 20]), health: random.pick([2, 20]) });
  return readSave(JSON.stringify(save));
}

function command({ state }, random) {
  const slot = () => (random.chance(0.05) ? random.pick([-1, 0.5, 49, 1e300]) : random.int(0, state.slots.length - 1));
  const all = random.chance(0.3);
  if (!state.panel) return random.chance(0.1) ? { type: random.pick(['select', 'toss']), slot: slot() } : undefined;
  const ready = recipeBook(state.slots, state.panel).filter(({ canMake }) => canMake);
  const recipe =
    ready.length && random.chance(0.8) ? random.pick(ready).output : random.pick([...ITEM_IDS, 'constructor']);
  return random.pick([
    { type: 'move', from: slot(), to: slot(), amount: random.pick(['all', 'half', 'one', 'toString']) },
    { type: 'swap', from: slot(), to: slot() },
    { type: 'toss', slot: slot() },
    { type: 'fill', recipe, all },
    { type: 'fill', recipe, all },
    { type: 'craft', all },
    { type: 'smelt', all },
    { type: 'close' },
  ]);
}

function guide(frame, world, random) {
  const { tick, state } = world;
  const { x, y } = world.get(playerOf(world), Position);
  const [right, down] = AIMS[Math.floor(tick / AIM_TICKS) % AIMS.length];
  const isMining = tick % 3000 < 1500;
  const mob =
    !isMining &&
    world
      .query(Mob)
      .map((one) => world.get(one, Position))
      .find((at) => Math.hypot(at.x - x, at.y - y) < 3 * TILE);
  frame.pointer &&= mob || { x: x + right * TILE, y: y + down * TILE };
  frame.clicks = frame.clicks.map((click) => ({
    ...click,
    x: x + random.range(-5, 5) * TILE,
    y: y + random.range(-5, 5) * TILE,
  }));
  frame.pressed = frame.pressed.filter((action) => action !== 'inventory' || random.chance(0.1));
  if (!isMining || state.mode !== 'playing') return;
  Object.assign(frame, {
    pressed: frame.pressed.filter(() => random.chance(0.02)),
    held: ['attack'],
    axes: {},
    clicks: [],
  });
}

function expectSlots({ slots, panel }) {
  must(
    slots.length === PACK_SLOTS + (panel ? PANELS[panel].columns * PANELS[panel].rows : 0),
    'the slots fit the panel',
  );
  for (const { item, count, durability } of slots.filter(Boolean)) {
    must(Number.isInteger(count) && isWithin(count, 1, stackSize(item)), `a stack of ${item} has a possible size`);
    must(
      ITEMS[item].durability ? isWithin(durability, 0, ITEMS[item].durability) : durability === undefined,
      'only tools wear',
    );
  }
}

const tally = (slots) => slots.reduce((sum, stack) => sum + (stack?.count ?? 0), 0);

export default {
  game: ninedraft,
  most: { entities: 1500, stateCharacters: 20_000, snapshotBytes: 1_000_000 },
  features: [
    ...Object.keys(PANELS).map((panel) => `made in ${panel}`),
    ...['sheep', 'bird', 'bee'].map((species) => `hit ${species}`),
    'music depths',
    'starving',
  ],
  options: (random, world) =>
    random.chance(0.7)
      ? { save: withRiches(random, world) }
      : { columns: random.pick([64, 256]), rows: random.pick([48, 64]) },
  command,
  guide,
  remember: ({ state, music }) => ({ ...state, music }),
  check(world, before, reach) {
    const { state, events, grids, input } = world;
    must(world.query(Player).length === 1, 'there is one player');
    must(isWithin(state.health, 0, MAX_VITAL) && isWithin(state.food, 0, MAX_VITAL), 'health and food stay in range');
    must((state.health === 0) === (state.mode === 'dead') || state.mode === 'title', 'the player dies at 0 health');
    must(state.selected === null || isWithin(state.selected, 0, HOTBAR_SLOTS - 1), 'only the hotbar can be selected');
    must(!state.crack || isWithin(state.crack.progress, 0, 1), 'mining runs from 0 to 1');
    if (state.slots !== before.slots) expectSlots(state);
    if (before.panel && state.panel && /^(move|swap|fill)$/.test(input.commands[0]?.type)) {
      must(tally(state.slots) === tally(before.slots), 'moving items neither makes nor loses any');
    }
    for (const body of [playerOf(world), ...world.query(Mob)]) {
      const [{ x, y }, { height }] = [world.get(body, Position), world.get(body, Box)];
      must(
        isWithin(x, 0, grids.blocks.columns * TILE) && y + height / 2 <= grids.blocks.rows * TILE + 0.01,
        'nobody leaves the world',
      );
    }
    const { x, y } = world.get(playerOf(world), Position);
    const [column, row] = [Math.floor(x / TILE), Math.floor(y / TILE)];
    must(!grids.blocks.contains(column, row) || !grids.blocks.get(column, row), 'the player is never inside a block');
    for (const event of events) {
      if (event.type === 'made') reach(`made in ${event.panel}`);
      if (event.type === 'mobHit') reach(`hit ${event.species}`);
      if (event.type === 'blockMined') reach(`mined ${event.block}`);
    }
    if (world.music === 'depths' && before.music !== 'depths') reach('music depths');
    if (state.food === 0 && before.food > 0) reach('starving');
  },
  checkSeldom(world) {
    must(
      world.grids.blocks.cells.every((tile) => tile < BLOCK_IDS.length),
      'every cell is a known block',
    );
    const text = writeSave(world);
    const loaded = createSimulation(ninedraft, { options: { save: readSave(text) } });
    must(writeSave(loaded.world) === text, 'a loaded world saves as it was saved');
  },
};
