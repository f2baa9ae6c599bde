import { createRandom } from '../math/random.ts';
import { clamp } from '../math/range.ts';
import { expectName, mustBe } from '../names.ts';
import { createPopulation } from '../world/population.ts';
import type { Game } from './game.ts';
import { completeInput } from './input.ts';
import { seatCount } from './players.ts';
import type { GameEvent } from './types.ts';
import { CORE, type Core, type OpenWorld } from './world.ts';

/** The largest number that a `u32` field holds: more than two years of ticks. */
const LAST_TICK = 0xffffffff;

/** Makes a world that no run has begun in yet. */
export function createWorld(game: Game, capacity: number): OpenWorld {
  const [population, populationCore] = createPopulation(game.components, capacity);
  const core: Core = Object.assign(populationCore, { modeTick: 0, seats: 0, caches: new Map() });
  const seats = Array.from({ length: seatCount(game) }, (_, seat) => seat);
  let music: string | null = null;
  const world: OpenWorld = {
    ...(population as OpenWorld),
    [CORE]: core,
    game,
    random: createRandom(0),
    tickSeconds: 1 / game.tickRate,
    epoch: 0,
    get clock() {
      return game.pausedModes ? world.state.playedTicks : world.tick;
    },
    get secondsInMode() {
      return (world.tick - core.modeTick) / game.tickRate;
    },
    get placements() {
      return core.placements;
    },
    get players() {
      return seats.filter((seat) => core.seats & (1 << seat));
    },
    get music() {
      return music;
    },
    set music(sound) {
      if (sound != null) expectName(sound, game.sounds, 'sound');
      music = sound ?? null;
    },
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
  };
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
