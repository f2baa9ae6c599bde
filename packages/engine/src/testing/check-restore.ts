import { createKeyframes } from '../history/keyframes.ts';
import { inspectPlain } from '../history/plain-data.ts';
import { tryStep } from '../history/replay.ts';
import { restore } from '../history/restore.ts';
import { hash, snapshot } from '../history/snapshot.ts';
import { expectWhole } from '../names.ts';
import type { Game } from '../simulation/game.ts';
import type { InputFrame } from '../simulation/input.ts';
import { createSimulation, type Simulation } from '../simulation/simulation.ts';
import type { Types } from '../simulation/types.ts';
import { describeDifference, findDifference, findStrayValue } from './difference.ts';
import { findNaN } from './find-nan.ts';
import { remedyFor, type Watch, watchOutsideWorld } from './outside-world.ts';
import { ask, type Script } from './play.ts';
import { randomPlay } from './random-play.ts';

/** Past this, the check restores at every second tick, then every fourth, and so on. */
const BUDGET_BYTES = 64 * 1024 * 1024;

/** The run that all others must repeat. Each list is indexed by tick, except `frames`. */
interface FirstRun {
  readonly frames: readonly InputFrame[];
  readonly hashes: readonly string[];
  /** As JSON. */
  readonly events: readonly string[];
  readonly snapshots: ReadonlyMap<number, Uint8Array>;
}

/**
 * Plays a game, then checks that restoring at any tick gives the same future. Throws with the tick and the part of the
 * state that differed. It also names any NaN in a column, and any call that browsers disagree on, such as `Math.sin`.
 * Without a script it plays 600 ticks at random. It sees only the code that the play reaches.
 *
 * @example test('the game rewinds', () => checkRestore(game));
 */
export function checkRestore<T extends Types>(game: Game<T>, given: Partial<Script<NoInfer<T>>> = {}): void {
  const { ticks = 600, seed = 0, play = randomPlay(game, { seed }) } = given;
  expectWhole(ticks, 1, Number.MAX_SAFE_INTEGER, 'ticks');
  const script = { ...given, ticks, seed, play } as Script;
  const chosen = Object.entries(given.options ?? {}).filter(([, value]) => value !== undefined);
  // A simulation starts from a copy, which would turn an instance of a class into a plain object unnoticed.
  inspectPlain({ state: (game as Game).state({ ...game.options, ...Object.fromEntries(chosen) }) });
  watchOutsideWorld((watch) => {
    const create = (seed: number): Simulation => watch.during(0, () => createSimulation(game, { ...script, seed }));
    const first = playFirst(create(seed), script, watch);
    const fail = (problem: string): never => {
      const advice = watch.calls.size
        ? [...watch.calls].map(([name, tick]) => `The rules called ${name} at tick ${tick}: ${remedyFor(name)}.`)
        : [
            'Something outside the snapshot decides this: keep it in state, columns or grids, not in a variable or closure.',
          ];
      throw new Error(`${game.id} ${problem}. ${advice.join(' ')}`);
    };
    const repeat = (simulation: Simulation, toTick: number, how: string): void => {
      const found = follow(simulation, toTick, first, watch, () => create(seed));
      if (found) fail(`differs at tick ${found.tick} ${how}: ${found.problem}`);
    };
    const resume = (simulation: Simulation, fromTick: number, toTick: number): void => {
      restore(simulation, first.snapshots.get(fromTick) as Uint8Array);
      repeat(simulation, toTick, `after a restore to tick ${fromTick}`);
    };

    repeat(create(seed), ticks, 'when it is played again');

    // Another game leaves other values in whatever simulations share. Its own errors are not under test.
    const otherSeed = (seed + 1) % Number.MAX_SAFE_INTEGER;
    const other = create(otherSeed);
    const otherPlay = randomPlay(other.game, { seed: otherSeed });
    for (let tick = 0; tick < ticks; tick++) if (tryStep(other, otherPlay(other.world)) !== undefined) break;

    // Going backwards, each tick runs in a simulation that has seen its future but never its past.
    const points = [...first.snapshots.keys()];
    const rewound = create(otherSeed);
    for (let at = points.length - 2; at >= 0; at--) resume(rewound, points[at], points[at + 1]);
    for (const part of [0.25, 0.5, 0.75]) resume(create(otherSeed), points[Math.floor(points.length * part)], ticks);

    if (watch.calls.size) fail('depends on more than its seed and inputs');
  });
}

function playFirst(simulation: Simulation, { ticks, play }: Script, watch: Watch): FirstRun {
  const { game, world } = simulation;
  const keyframes = createKeyframes(BUDGET_BYTES, 1);
  const start = snapshot(simulation);
  const frames: InputFrame[] = [];
  const hashes = [hash(simulation)];
  const events = [''];
  const atSetup = findNaN(world);
  if (atSetup) throw new Error(`${game.id}: ${atSetup} after setup.`);
  for (let tick = 1; tick <= ticks; tick++) {
    const frame = ask(play, world);
    frames.push(frame);
    events.push(JSON.stringify(watch.during(tick, () => simulation.step(frame))));
    if (findNaN(world)) throw blameNaN(simulation, start, frames);
    hashes.push(hash(simulation));
    keyframes.offer(simulation);
    const stray = findStrayValue(simulation);
    if (stray)
      throw new Error(
        `${game.id} keeps a value outside the snapshot at tick ${tick}: ${stray}. Add the component first.`,
      );
  }
  return {
    frames,
    hashes,
    events,
    snapshots: new Map([[0, start], ...keyframes.byTick, [ticks, snapshot(simulation)]]),
  };
}

/** Plays the frames again, looking after each system of the last tick, to find the one that wrote a NaN. */
function blameNaN(simulation: Simulation, start: Uint8Array, frames: readonly InputFrame[]): Error {
  const { game, world } = simulation;
  let blame = `${findNaN(world)} at tick ${world.tick}`;
  let isBlamed = false;
  restore(simulation, start);
  for (const frame of frames.slice(0, -1)) simulation.step(frame);
  simulation.afterSystem = (index) => {
    const found = !isBlamed && findNaN(world);
    if (!found) return;
    isBlamed = true;
    const system = index < 0 ? 'onJoin or onLeave' : `system ${game.systems[index].name || `#${index + 1}`}`;
    blame = `${found} at tick ${world.tick}, after ${system}`;
  };
  simulation.step(frames.at(-1));
  return new Error(`${game.id}: ${blame}. Look there for 0 / 0, or arithmetic on undefined.`);
}

/** Feeds a simulation the first run's frames, and gives the first difference from that run. */
function follow(
  simulation: Simulation,
  toTick: number,
  { frames, hashes, events, snapshots }: FirstRun,
  watch: Watch,
  createSpare: () => Simulation,
): { tick: number; problem: string } | undefined {
  const { world } = simulation;
  const step = (): string | undefined => watch.during(world.tick + 1, () => tryStep(simulation, frames[world.tick]));
  const explain = (): string => {
    const seenTick = world.tick;
    // Where snapshots were thinned, the states can only be compared at the next one.
    while (!snapshots.has(world.tick)) if (step() !== undefined) break;
    const expected = snapshots.get(world.tick);
    const spare = createSpare();
    if (expected) restore(spare, expected);
    const part = expected && describeDifference(simulation, spare);
    return part ? `${world.tick > seenTick ? `by tick ${world.tick}, ` : ''}${part}` : 'the state has another hash';
  };

  for (const fromTick = world.tick; ; ) {
    const { tick } = world;
    if (hash(simulation) !== hashes[tick]) return { tick, problem: explain() };
    const emitted = JSON.stringify(world.events);
    if (tick > fromTick && emitted !== events[tick]) {
      return { tick, problem: findDifference(JSON.parse(emitted), JSON.parse(events[tick]), ['events']) as string };
    }
    if (tick === toTick) return undefined;
    const error = step();
    if (error !== undefined) return { tick: tick + 1, problem: `it threw "${error}"` };
  }
}
