import type { Playhead } from '@skitter/engine';
import { findNaN } from '@skitter/engine/testing';
import type { App } from '../app/app.ts';
import { inSlices } from '../history/slices.ts';
import type { Playback } from './playback.ts';

/** Reading every column after every system would slow a large game, so the watch looks this often and then traces back. */
const SCAN_MS = 250;

export interface NaNWatch {
  /** Names a NaN that is in a column now and, once it has been traced, the system that wrote the first. */
  report: string | undefined;
}

/** Looks for NaN in a game's columns until `signal` aborts. */
export function watchForNaN(app: App, playback: Playback, signal: AbortSignal): NaNWatch {
  const { world } = app.simulation;
  const watch: NaNWatch = { report: undefined };
  let cleanTick = 0;
  let isTracing = false;
  const scan = async (): Promise<void> => {
    const playhead = playback.playhead();
    if (isTracing || playhead?.isSeeking) return;
    const found = findNaN(world);
    if (!found) {
      cleanTick = world.tick;
      watch.report = undefined;
    }
    if (!found || watch.report) return;
    watch.report = `${found}.`;
    if (!playhead) return;
    isTracing = true;
    // A trace that cannot finish leaves the plain report.
    const origin = await trace(playhead, cleanTick < world.tick ? cleanTick : 0, signal).catch(() => undefined);
    watch.report = origin ?? watch.report;
    isTracing = false;
  };
  const timer = setInterval(scan, SCAN_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  return watch;
}

/** Plays the ticks since `cleanTick` again in a spare simulation, and looks after each system. */
async function trace(playhead: Playhead, cleanTick: number, signal: AbortSignal): Promise<string | undefined> {
  const lastTick = playhead.tick;
  const spare = playhead.fork(cleanTick);
  const { game, world } = spare;
  const atStart = findNaN(world);
  if (atStart) return world.tick ? undefined : `${atStart}: setup wrote it.`;
  let origin: string | undefined;
  spare.afterSystem = (index) => {
    const found = !origin && findNaN(world);
    if (!found) return;
    const writer = index < 0 ? 'onJoin or onLeave' : `the system ${game.systems[index].name || `#${index + 1}`}`;
    origin = `${found}: ${writer} wrote it at tick ${world.tick}.`;
  };
  const isDone = (): boolean => origin !== undefined || world.tick >= lastTick;
  await inSlices((maxTicks) => {
    for (let left = maxTicks; left > 0 && !isDone(); left--) spare.step(playhead.recording.frames[world.tick]);
    return isDone();
  }, signal);
  return origin;
}
