import { Tween } from '../behaviours/tweens.ts';
import { seatCount } from '../simulation/players.ts';
import { beginEpoch, createSimulation, type Simulation } from '../simulation/simulation.ts';
import { CORE, type Core, type OpenWorld, type World } from '../simulation/world.ts';
import { hasBit, wordsFor } from '../world/bitset.ts';
import type { Grid } from '../world/grid.ts';
import type { ComponentStore, Field } from '../world/store.ts';
import type { Origin } from './keyframes.ts';
import { matchMembers } from './match-members.ts';
import { restore } from './restore.ts';
import { storesOf } from './snapshot-format.ts';

type Plain = Record<string, unknown>;

/**
 * Restores a snapshot that an earlier version of the game took. Components, fields, grids, options and `state` are matched
 * by name: what is new gets its default, and what is gone is dropped. Entities keep their ids, so references stay good.
 */
export function carryOver(simulation: Simulation, bytes: Uint8Array, { game: oldGame, capacity }: Origin): void {
  const { game } = simulation;
  const reader = createSimulation(
    { ...oldGame, setup: undefined, onJoin: undefined, onEnter: undefined },
    { capacity },
  );
  restore(reader, bytes);
  const from = reader.world as OpenWorld;
  const to = simulation.world as OpenWorld;
  if (from[CORE].end() - 1 > to.capacity && to.capacity < capacity) {
    throw new RangeError(`The run needs a capacity of ${from[CORE].end() - 1}, and the game now has ${to.capacity}.`);
  }

  // The game's own functions may throw, so they run before anything is overwritten.
  const options = merge(from.options, oldGame.options, game.options);
  const state = merge(from.state, oldGame.state(structuredClone(from.options)), game.state(structuredClone(options)));
  if (game.modes.length > 0 && !game.modes.includes(state.mode)) state.mode = game.modes[0];
  if (game.pausedModes) state.playedTicks ??= from.clock;
  const [oldGrids, grids] = [oldGame.grids(structuredClone(from.options)), game.grids(structuredClone(options))];
  for (const name in grids) if (from.grids[name]) mergeCells(from.grids[name], oldGrids[name], grids[name]);
  const music = game.sounds.includes(from.music) ? from.music : null;
  const { modeTick, serial, seats } = from[CORE];

  copyEntities(from[CORE], to[CORE]);
  renumberTweens(from, to);
  Object.assign(to, { seed: from.seed, tick: from.tick, options, state, grids, music });
  Object.assign(to[CORE], { modeTick, serial, seats: game.players ? seats & ((1 << seatCount(game)) - 1) : 1 });
  to.random.setState(from.random.getState());
  beginEpoch(to);
}

const kindOf = (value: unknown): string => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);

/** Applies to `current` the edits that turned its defaults from `before` into `after`. A value that play has changed is kept. */
function merge(current: Plain, before: Plain, after: Plain): Plain {
  // Changing the object in place keeps it one object if it is in two places. Only a frozen one is copied.
  const merged = Object.isFrozen(current) ? { ...current } : current;
  for (const name of Object.keys(before)) if (!Object.hasOwn(after, name)) delete merged[name];
  for (const [name, fresh] of Object.entries(after)) {
    const [value, old] = [merged[name], before[name]];
    if (!Object.hasOwn(before, name)) {
      if (!Object.hasOwn(merged, name)) merged[name] = structuredClone(fresh);
    } else if ([value, old, fresh].every((each) => kindOf(each) === 'object')) {
      merged[name] = merge(value as Plain, old as Plain, fresh as Plain);
    } else if (!isSame(old, fresh)) {
      const isRetyped = old != null && fresh != null && kindOf(old) !== kindOf(fresh);
      if (isRetyped || isSame(value, old)) merged[name] = structuredClone(fresh);
    }
  }
  return merged;
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Copies into a fresh grid the cells that play has changed from `before`, so that edits to the others show. */
function mergeCells(current: Grid, before: Grid, fresh: Grid): void {
  for (let row = 0; row < Math.min(current.rows, fresh.rows); row++) {
    for (let column = 0; column < Math.min(current.columns, fresh.columns); column++) {
      const tile = current.get(column, row);
      if (tile !== before.get(column, row)) fresh.set(column, row, tile);
    }
  }
}

function copyEntities(from: Core, to: Core): void {
  // If two components share a name, the first is paired with the first.
  const unpaired = storesOf(from);
  const pairs = storesOf(to).map((store) => {
    const at = unpaired.findIndex(({ component }) => component.name === store.component.name);
    return { store, old: at < 0 ? undefined : unpaired.splice(at, 1)[0] };
  });
  const words = wordsFor(from.end());
  const bitsets = pairs.map(({ old }) => old?.bits.subarray(0, words) ?? new Int32Array());
  matchMembers(to, bitsets, () => {
    for (const { store, old } of pairs) {
      if (old) for (const field of store.fields) copyField(old, store, field, from.end());
    }
  });
}

function copyField(
  from: ComponentStore,
  to: ComponentStore,
  { name, type, column, previous, defaultValue }: Field,
  end: number,
): void {
  const isSameKind = (type === 'ref') === (from.component.schema[name] === 'ref');
  const old = isSameKind ? from.fields.find((field) => field.name === name) : undefined;
  const isInteger = /^[iu]/.test(type);
  for (let entity = 1; entity < end; entity++) {
    if (!hasBit(to.bits, entity)) continue;
    const value = old ? old.column[entity] : defaultValue;
    column[entity] = value;
    // A value that no longer fits its field would wrap round.
    if (isInteger && column[entity] !== Math.trunc(value)) column[entity] = defaultValue;
    if (previous) previous[entity] = old?.previous?.[entity] ?? column[entity];
  }
}

/** A tween names its component and field by their indexes, which an edit can move. If either has gone, the tween ends. */
function renumberTweens({ game: before }: World, world: World): void {
  const { components } = world.game;
  if (!components.includes(Tween)) return;
  const { component, field } = world.columns(Tween);
  for (const tween of world.query(Tween)) {
    const old = before.components[component[tween]];
    const index = components.findIndex(({ name }) => name === old?.name);
    component[tween] = index;
    if (index >= 0) field[tween] = Object.keys(components[index].schema).indexOf(Object.keys(old.schema)[field[tween]]);
  }
}
