import { clamp, type Entity, Position, Scale, Velocity } from '@skitter/engine';
import { Arrow, Drop, Mob } from '../components.ts';
import { spawnArrow } from '../creatures/arrows.ts';
import { playerOf } from '../creatures/bodies.ts';
import { spawnDrop, stackIn } from '../creatures/drops.ts';
import { spawnMob, speciesOf } from '../creatures/mobs.ts';
import type { NinedraftWorld } from '../declaration.ts';
import { TILE } from '../limits.ts';
import { spawnPlayer } from '../player/movement.ts';
import { BLOCK_IDS, tileOf } from '../tables/blocks.ts';
import { SPECIES_IDS } from '../tables/species.ts';
import { MAX_REGROWTH, MAX_SPEED, SAVE_FORMAT, SAVE_VERSION, type Save } from './format.ts';
import { readRows, writeRows } from './run-lengths.ts';

/** The seed that a world grew from, however often it was saved and loaded since. */
export const seedOf = (world: NinedraftWorld): number => world.options.save?.seed ?? world.seed;

/**
 * The whole game as text, for `readSave`. Call it between ticks. A world that began at the format's limits can drift
 * past them, and is brought back within them here, so that what is written can always be read.
 */
export function writeSave(world: NinedraftWorld): string {
  const { mode: _, slots, ...state } = world.state;
  const { blocks, placed, surface } = world.grids;
  const body = (entity: Entity): Save['arrows'][number] => {
    const place = world.get(entity, Position);
    const velocity = world.get(entity, Velocity);
    return {
      x: clamp(place.x, 0, blocks.columns * TILE),
      y: clamp(place.y, 0, blocks.rows * TILE),
      vx: clamp(velocity.x, -MAX_SPEED, MAX_SPEED),
      vy: clamp(velocity.y, -MAX_SPEED, MAX_SPEED),
    };
  };
  const player = playerOf(world);
  return JSON.stringify({
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    columns: blocks.columns,
    rows: blocks.rows,
    seed: seedOf(world),
    random: world.random.getState(),
    ...state,
    slots: [...slots],
    achieved: [...new Set(state.achieved)],
    regrowth: state.regrowth.slice(0, MAX_REGROWTH),
    player: { ...body(player), facing: world.get(player, Scale).x < 0 ? -1 : 1 },
    mobs: world.query(Mob).map((mob) => ({ ...world.get(mob, Mob), species: speciesOf(world, mob), ...body(mob) })),
    drops: world
      .query(Drop)
      .map((drop) => ({ stack: stackIn(world, drop), ...body(drop), readyAt: world.get(drop, Drop).readyAt })),
    arrows: world.query(Arrow).map(body),
    palette: [...BLOCK_IDS],
    blocks: writeRows(blocks),
    placed: writeRows(placed),
    surface: [...surface.cells],
  } satisfies Save);
}

/** Half of what a deadline's 32 bits hold: over a year of play. */
const LATE_TICKS = 0x80000000;

/** Turns a late clock back, with every deadline, so that it has room to run on. */
function windBack(save: Save): void {
  if (save.playedTicks < LATE_TICKS) return;
  const earlier = (ticks: number): number => Math.max(0, ticks - LATE_TICKS);
  save.playedTicks = earlier(save.playedTicks);
  for (const leaves of save.regrowth) leaves.dueAt = earlier(leaves.dueAt);
  for (const mob of save.mobs) mob.thinkAt = earlier(mob.thinkAt);
  for (const body of [...save.mobs, ...save.drops]) body.readyAt = earlier(body.readyAt);
}

/** Puts a checked save into a new world of its size. The world keeps parts of `save`, so pass a copy. */
export function loadSave(world: NinedraftWorld, save: Save): void {
  windBack(save);
  const { playedTicks, health, food, slots, selected, panel, crack, regrowth, achieved, home } = save;
  Object.assign(world.state, { playedTicks, health, food, slots, selected, panel, crack, regrowth, achieved, home });
  world.random.setState(save.random);
  readRows(world.grids.blocks, save.blocks, save.palette.map(tileOf));
  readRows(world.grids.placed, save.placed, [0, 1]);
  world.grids.surface.cells.set(save.surface);
  const { x, y, vx, vy, facing } = save.player;
  world.add(spawnPlayer(world, { x, y }), Velocity({ x: vx, y: vy }), Scale({ x: facing }));
  for (const { species, x, y, vx, vy, ...mind } of save.mobs) {
    world.add(
      spawnMob(world, species, { x, y }),
      Velocity({ x: vx, y: vy }),
      Mob({ ...mind, species: SPECIES_IDS.indexOf(species) }),
    );
  }
  for (const { stack, x, y, vx, vy, readyAt } of save.drops)
    spawnDrop(world, stack, { x, y }, { x: vx, y: vy }, readyAt);
  for (const { x, y, vx, vy } of save.arrows) spawnArrow(world, { x, y }, { x: vx, y: vy });
}
