import type { Game } from '../simulation/game.ts';
import { createSimulation } from '../simulation/simulation.ts';
import type { Types } from '../simulation/types.ts';
import { beginRecording, beginRun, createLiveSource } from './live-source.ts';
import { createOutbox, deliver, takeFrame } from './outbox.ts';
import { accumulate, createTimestep } from './timestep.ts';
import type { Runner, RunnerSettings } from './types.ts';

/**
 * Runs a game on a fixed timestep, with no page. `mount` makes one for you; make your own for a server, a bot or a test.
 *
 * Events pile up until `takeFrame` is called. An error in a tick comes out of `advance` or `step`, and sets `failed`.
 *
 * @example
 * const runner = createRunner(game, { seed: 7, input: { take: () => ({ held: ['left'] }) } });
 * runner.advance(1000); // one second: 60 ticks
 * const { world, events } = runner.takeFrame();
 */
export function createRunner<T extends Types>(game: Game<T>, settings?: RunnerSettings<NoInfer<T>>): Runner<T>;
export function createRunner(game: Game, { input, capacity, ...firstStart }: RunnerSettings = {}): Runner {
  const simulation = createSimulation(game, { ...firstStart, capacity });
  const { world } = simulation;
  const timestep = createTimestep(game.tickRate);
  const outbox = createOutbox();
  const waits = new Set<object>();
  /** The world's epoch at the last `advance`. */
  let alignedEpoch = 0;

  const runTick = (): void => {
    if (runner.failed) return;
    const { tick, clock } = world;
    try {
      runner.source.step(input?.take() ?? {});
    } catch (error) {
      runner.failed = true;
      runner.failedTick = tick + 1;
      throw error;
    }
    outbox.hasTicked = world.tick !== tick;
    outbox.hasClockMoved = world.clock !== clock;
    for (const listener of runner.afterTick) listener();
  };

  const runner: Runner = {
    simulation,
    source: undefined as never,
    paused: false,
    speed: 1,
    hidden: false,
    failed: false,
    counts: true,
    afterTick: new Set(),
    get status() {
      return runner.source.status;
    },
    get recording() {
      return runner.source.recording;
    },
    get live() {
      return runner.counts && !runner.failed && (runner.status === 'live' || runner.status === 'online');
    },
    set live(value) {
      runner.counts = value;
    },
    get running() {
      return !runner.failed && (runner.source.isRealTime || !(runner.paused || waits.size || runner.hidden));
    },
    wait() {
      const reason = {};
      waits.add(reason);
      return () => void waits.delete(reason);
    },
    advance(elapsedMs, hasTime) {
      if (runner.failed) return;
      runner.source.update?.(elapsedMs);
      const { running, source } = runner;
      // After a jump, starting half way through a tick keeps a display that runs at the tick rate clear of the edge between
      // running no tick in a frame and running two.
      if (alignedEpoch !== world.epoch) timestep.alpha = running ? 0.5 : 1;
      if (running) {
        const rate = (source.isRealTime ? 1 : runner.speed) * (source.pace ?? 1);
        for (
          let due = accumulate(timestep, elapsedMs * rate);
          due > 0 && runner.running && (hasTime?.() ?? true);
          due--
        )
          runTick();
      } else input?.drop?.();
      alignedEpoch = world.epoch;
    },
    step() {
      runTick();
      timestep.alpha = 1;
    },
    restart(start) {
      if (runner.source.restart) return runner.source.restart(start);
      beginRun(runner, { ...firstStart, ...start });
      // The input and the events that belong to the old run are thrown away.
      input?.take();
      outbox.events = [];
      outbox.confirmedEvents = [];
      runner.deliver(world.events);
    },
    deliver: (events, tick = world.tick, only) => deliver(outbox, events, tick, only),
    takeFrame: () => takeFrame(outbox, world, timestep.alpha),
  };
  runner.source = createLiveSource(runner, beginRecording(world, firstStart));
  runner.deliver(world.events);
  return runner;
}
