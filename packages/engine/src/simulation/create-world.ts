import { createRandom } from '../math/random.ts';
import { clamp } from '../math/range.ts';
import { expectName, mustBe } from '../names.ts';
import { createPopulation } from '../world/population.ts';
import { type Game, MAX_PLAYERS } from './game.ts';
import { completeInput } from './input.ts';
import { seatCount } from './players.ts';
import type { GameEvent } from './types.ts';
import { CORE, type Core, type OpenWorld } from './world.ts';

/** The largest number that a `u32` field holds: more than two years of ticks. */
const LAST_TICK = 0xffffffff;
const SEATS = /* @__PURE__ */ [...Array(MAX_PLAYERS).keys()];

type Accessor = 'clock' | 'secondsInMode' | 'placements' | 'players' | 'music';

/** All worlds share these functions. With accessors of its own, V8 would keep a world as a slow dictionary. */
const ACCESSORS = /* @__PURE__ */ Object.getOwnPropertyDescriptors<Pick<OpenWorld, Accessor> & ThisType<OpenWorld>>({
  get clock() {
    return this.game.pausedModes ? this.state.playedTicks : this.tick;
  },
  get secondsInMode() {
    return (this.tick - this[CORE].modeTick) / this.game.tickRate;
  },
  get placements() {
    return this[CORE].placements;
  },
  get players() {
    return SEATS.filter((seat) => this[CORE].seats & (1 << seat));
  },
  get music() {
    return this[CORE].music;
  },
  set music(sound) {
    if (sound != null) expectName(sound, this.game.sounds, 'sound');
    this[CORE].music = sound ?? null;
  },
});

/** Makes a world that no run has begun in yet. */
export function createWorld(game: Game, capacity: number): OpenWorld {
  const [population, populationCore] = createPopulation(game.components, capacity);
  const core: Core = Object.assign(populationCore, { modeTick: 0, seats: 0, music: null, caches: new Map() });
  const members: Omit<OpenWorld, Accessor | 'input'> = {
    [CORE]: core,
    game,
    random: createRandom(0),
    tickSeconds: 1 / game.tickRate,
    epoch: 0,
    // A run gives these their values. Adding so many properties only then would also make the world a dictionary.
    seed: 0,
    tick: 0,
    options: {},
    state: {},
    grids: {},
    inputs: [],
    events: [],
    emit(type, ...[data]) {
      if (!game.events[type]) expectName(type, Object.keys(game.events), 'event');
      (world.events as GameEvent[]).push({ ...data, type });
    },
    play(sound, settings) {
      expectName(sound, game.sounds, 'sound');
      (world.events as GameEvent[]).push({ ...settings, type: 'cue', sound });
    },
    enter: (mode) => enterMode(world, game, mode, world.state.mode),
    restart(start = {}) {
      if (!core.stepping) throw new Error('world.restart is for rules. Use app.restart or simulation.restart.');
      core.requestedRun = start;
    },
    after: (seconds) => clamp(world.clock + Math.round(checkTime(seconds) * game.tickRate), 0, LAST_TICK),
    due: (deadlineTick) => world.clock >= checkTime(deadlineTick),
    ...population,
  };
  const world = Object.defineProperties(members, ACCESSORS) as OpenWorld;
  return world;
}

/** A misspelt field of `state` would otherwise be a deadline that is never due. */
function checkTime(time: number): number {
  if (typeof time !== 'number' || Number.isNaN(time)) throw mustBe('A delay or deadline', 'a number', time);
  return time;
}

export function enterMode(world: OpenWorld, game: Game, mode: string, from: string | null): void {
  expectName(mode, game.modes, 'mode');
  world.state.mode = mode;
  world[CORE].modeTick = world.tick;
  game.onEnter?.[mode]?.(world, from);
}

/** Drops the input and events of the last tick. */
export function clearTick(world: OpenWorld): void {
  world.input = { ...completeInput(world.game, {}), clicks: [] };
  world.inputs = Array(seatCount(world.game)).fill(world.input);
  world.events = [];
}
