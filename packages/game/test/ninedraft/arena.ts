import { type Command, createSimulation, type InputFrame, Position, Velocity } from '@skitter/engine';
import {
  BLOCK_IDS,
  type BlockId,
  blockAt,
  centreOf,
  Drop,
  type ItemId,
  Mob,
  type Ninedraft,
  ninedraft,
  playerOf,
  type SpeciesId,
  type Stack,
  speciesOf,
  stackIn,
  stackOf,
} from '@skitter/game/ninedraft';

/** A game in play on a bare stone floor. Places are given in blocks from where the player stands. */
export function arena(keep?: SpeciesId) {
  const simulation = createSimulation(ninedraft, { seed: 1, options: { columns: 64, rows: 48 } });
  const { world, step } = simulation;
  const player = playerOf(world);
  const cell = (across: number, down = 0) => ({ column: 32 + across, row: 29 + down });
  const at = (across: number, down = 0) => centreOf(cell(across, down));
  const mobs = (species?: SpeciesId) => world.query(Mob).filter((mob) => speciesOf(world, mob) === species);
  const [mob] = mobs(keep);
  for (const other of world.query(Mob)) if (other !== mob) world.despawn(other);
  if (mob) world.teleport(mob, at(4).x, at(4).y);
  world.grids.blocks.cells.fill(0).fill(BLOCK_IDS.indexOf('stone'), 30 * 64);
  world.teleport(player, at(0).x, at(0).y + 1);
  step({ pressed: ['start'] });
  const block = (across: number, down = 0) => blockAt(world, cell(across, down));
  const click = (across: number, down = 0, button = 0) => step({ clicks: [{ ...at(across, down), button }] });
  const put = (id: BlockId, across: number, down = 0) =>
    world.grids.blocks.set(32 + across, 29 + down, BLOCK_IDS.indexOf(id));
  const setSlot = (slot: number, stack: Stack | null) => {
    world.state.slots = world.state.slots.with(slot, stack);
  };
  return {
    ...{ simulation, world, state: world.state, step, player, mob, mobs, at, block, click, put, setSlot },
    place: (entity = player) => world.get(entity, Position),
    velocity: (entity = player) => world.get(entity, Velocity),
    drops: () => world.query(Drop).map((drop) => stackIn(world, drop)),
    run: (ticks: number, frame: InputFrame<Ninedraft> = {}) => Array.from({ length: ticks }, () => step(frame)).flat(),
    send: (...commands: Command<Ninedraft>[]) => step({ commands }),
    hold(item: ItemId | null, count = 1) {
      setSlot(0, item && stackOf(item, count));
      world.state.selected = 0;
    },
    /** Mines a block five to the right, and counts the hits. */
    mine(id?: BlockId) {
      if (id) put(id, 5);
      let hits = 0;
      for (; block(5) !== 'air' && hits < 200; hits++) click(5);
      return hits;
    },
    open(panel: 'pack' | 'table' | 'furnace') {
      if (panel === 'pack') return step({ pressed: ['inventory'] });
      put(panel === 'table' ? 'crafting_table' : 'furnace', -3);
      return click(-3, 0, 2);
    },
  };
}
