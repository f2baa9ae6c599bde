import type { GameEvent } from '@skitter/engine';
import type { App } from '../app/app.ts';

const MAX_EVENTS = 200;
/** Browsers blur their clocks to as much as a millisecond, so only a mean over many ticks says anything. */
const TICKS_PER_SAMPLE = 15;
export const MAX_SAMPLES = 40;

interface Sample {
  ticks: number;
  /** Each system's total over those ticks. */
  readonly systemMs: Float64Array;
}

/** What the inspector has seen of the ticks since it opened, oldest first. */
export interface Probe {
  readonly log: readonly { readonly id: number; readonly tick: number; readonly event: GameEvent }[];
  readonly samples: readonly Sample[];
  /** Forgets the events that a rewind or restart has undone. */
  keepUp(): void;
}

/** Times a game's systems and logs its events until `signal` aborts. Ticks that a seek passes through do not count. */
export function createProbe(app: App, signal: AbortSignal): Probe {
  const { simulation } = app;
  const { game, world, afterSystem } = simulation;
  const log: Probe['log'][number][] = [];
  const samples: Sample[] = [];
  let lastMs = 0;
  let logged = 0;

  const forgetAfter = (tick: number): void => {
    while (log.length && log[log.length - 1].tick > tick) log.pop();
  };
  const beginTick = (): void => {
    if (!samples.length || samples[samples.length - 1].ticks === TICKS_PER_SAMPLE) {
      if (samples.push({ ticks: 0, systemMs: new Float64Array(game.systems.length) }) > MAX_SAMPLES) samples.shift();
    }
    samples[samples.length - 1].ticks++;
    forgetAfter(world.tick - 1);
  };
  const endTick = (): void => {
    for (const event of world.events.slice(-MAX_EVENTS)) log.push({ id: logged++, tick: world.tick, event });
    log.splice(0, log.length - MAX_EVENTS);
  };

  simulation.afterSystem = (index) => {
    afterSystem?.(index);
    if (!world.tick || app.runner.source.playhead?.isSeeking) return;
    if (index < 0) beginTick();
    else samples[samples.length - 1].systemMs[index] += performance.now() - lastMs;
    if (index === game.systems.length - 1) endTick();
    lastMs = performance.now();
  };
  signal.addEventListener('abort', () => (simulation.afterSystem = afterSystem));
  return { log, samples, keepUp: () => forgetAfter(world.tick) };
}
