import { type Simulation, viewingOf, wasEdited } from '@skitter/engine';
import { encodeReplay, makeReplay, type Replay } from '@skitter/engine/replay';
import type { App } from '../app/app.ts';
import { clockText } from '../dom/clock-text.ts';
import { download } from '../dom/download.ts';
import { notify } from '../dom/notify.ts';
import { inSlices } from './slices.ts';

/** A save that takes longer than this says that it is under way. */
const PATIENCE_MS = 1000;

/** Tells the player if the recording stopped, at its memory budget, before the present tick. */
export function warnIfCutShort({ recording: { frames }, simulation: { game, world } }: App): void {
  if (world.tick <= frames.length) return;
  const [kept, played] = [frames.length, world.tick].map((ticks) => clockText(ticks / game.tickRate));
  notify(`This game is longer than a recording can be, so the replay has only the first ${kept} of its ${played}.`);
}

async function replayOfRun(app: App): Promise<Replay> {
  const { simulation, signal } = app;
  const isReplaying = app.status === 'replaying';
  const recording = { ...app.recording, frames: [...app.recording.frames] };
  const run = async (live?: Simulation): Promise<Replay> => {
    const task = makeReplay(simulation.game, recording, { live });
    await inSlices(task.advance, signal);
    return task.finish();
  };
  // Online, the world is always a little ahead of the recording, which holds only confirmed input.
  if (!isReplaying && app.status !== 'online') warnIfCutShort(app);
  if (wasEdited(app.runner)) {
    notify('The rules were edited during this run. The replay plays all of its input under the new ones.');
    return run();
  }
  // Only a live game is known to be at the state that its recording leads to.
  if (isReplaying || app.status === 'online' || simulation.world.tick > recording.frames.length) return run();
  try {
    return await run(simulation);
  } catch (error) {
    // The inputs are still the best evidence of what went wrong.
    const replay = await run();
    notify(`The replay may not show what you saw. ${(error as Error).message}`);
    return replay;
  }
}

/**
 * Downloads the present run as a `.replay` file, and gives the replay. The game goes on meanwhile.
 * If it cannot be saved, the player is told why and the result is undefined.
 */
export async function saveReplay(app: App): Promise<Replay | undefined> {
  const timer = setTimeout(notify, PATIENCE_MS, 'Making the replay. A long game takes a while.');
  try {
    const replay = viewingOf(app.runner)?.replay ?? (await replayOfRun(app));
    download(`${replay.game}-${replay.seed}.replay`, encodeReplay(replay));
    return replay;
  } catch (error) {
    if (!app.signal.aborted) notify(`No replay was saved. ${(error as Error).message}`);
  } finally {
    clearTimeout(timer);
  }
}
