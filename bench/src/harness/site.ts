import { createSimulation, hash, type InputFrame, type Simulation, type Start } from '@skitter/engine';
import type { App } from '@skitter/web';
import type { Page } from 'playwright-core';
import { GAMES, readGolden } from '../reference/plays.ts';
import { type Session, withBrowser } from './browser.ts';
import { timeBursts } from './frames.ts';
import { SITE_FOLDER } from './paths.ts';
import { blame, type Figures, type Run } from './workload.ts';

declare global {
  var skitter: { app: App; simulation: Simulation; engine: { hash: typeof hash } };
}

/** A game's built page, playing the inputs of its golden replay. */
export interface Showing {
  readonly id: string;
  /** Replace the replay's own, and go in the page's address. */
  readonly options?: object;
  /** The game also saves on every frame. */
  readonly saving?: boolean;
}

/** How much of a replay is sent to the page. */
const MAX_TICKS = 3000;
const WARM_UP_FRAMES = 200;
const BURST_FRAMES = 20;

/** Opens a game with `?debug`, which gives a handle on it, and closes the inspector again. */
async function openGame(session: Session, { id, options, saving }: Showing, cut: boolean): Promise<Page> {
  const query = Object.entries({ debug: '', seed: 7, ...options, ...(cut && { renderer: 'webgl' }) });
  const page = await session.open(`/${id}/?${query.map((pair) => pair.join('=')).join('&')}`, {
    cut,
    isolated: saving,
  });
  await page.waitForFunction(() => 'skitter' in globalThis);
  await page.keyboard.press('F2');
  await page.locator('.skitter-inspector, skitter-inspector').waitFor({ state: 'detached' });
  return page;
}

/** Runs in the page: from now on the game's input comes from `frames`. Gives the start and the tick that this follows. */
function drive([start, frames]: readonly [Start | undefined, InputFrame[]]): Start & { idleTicks: number } {
  const { app, simulation } = skitter;
  if (start) app.restart(start);
  const { seed, options, tick: idleTicks } = simulation.world;
  const next = (): InputFrame => frames[simulation.world.tick - idleTicks] ?? {};
  app.live = !start;
  // A replay is never saved. A live run gets the frames in place of the player's input.
  const step = (): void => app.runner.deliver(simulation.step(next()));
  if (start) app.runner.source = { status: 'replaying', recording: app.recording, step };
  else Object.assign(app.input, { take: next });
  return { seed, options, idleTicks };
}

/** Runs in the page. A frame includes the layout that its changes to the page call for. */
function time([frames, label, saving]: readonly [number, string, boolean]): void {
  for (let left = frames; left; left--) {
    console.timeStamp(label);
    skitter.app.advance(1000 / 60);
    if (saving) dispatchEvent(new Event('pagehide'));
    document.body.getBoundingClientRect();
    console.timeStamp(label);
    cut.drain();
  }
}

export interface Playing {
  readonly page: Page;
  /** Throws unless the page's game is just where Node's is after the same inputs. */
  check(): Promise<void>;
}

export async function playGolden(session: Session, showing: Showing, cut: boolean): Promise<Playing> {
  const { id, options, saving } = showing;
  const { seed, frames, ...replay } = readGolden(id);
  const page = await openGame(session, showing, cut);
  // Without its clock, the page runs only the frames that are timed.
  if (cut) await page.evaluate(() => void Object.assign(globalThis, { requestAnimationFrame: () => 0 }));
  // Only the run that the page itself began is saved.
  const restart = saving ? undefined : { seed, options: { ...replay.options, ...options } };
  const { idleTicks, ...start } = await page.evaluate(drive, [restart, frames.slice(0, MAX_TICKS)] as const);
  return {
    page,
    async check() {
      const found = await page.evaluate(() => ({
        tick: skitter.simulation.world.tick,
        hash: skitter.engine.hash(skitter.simulation),
        isRunning: skitter.app.running,
        storedCharacters: JSON.stringify(localStorage).length,
      }));
      const simulation = createSimulation(GAMES[id], start);
      for (let tick = 0; tick < found.tick; tick++)
        simulation.step(tick - idleTicks < MAX_TICKS ? frames[tick - idleTicks] : undefined);
      if (!found.isRunning || found.tick === 0) throw new Error(`The game stopped at tick ${found.tick}.`);
      if (found.hash !== hash(simulation)) throw new Error(`The page differs from Node at tick ${found.tick}.`);
      if (saving && found.storedCharacters < 1000) throw new Error('Nothing was saved.');
    },
  };
}

/** Main-thread CPU time per frame, in ms. */
export const measureGameFrames = (run: Run, showings: Readonly<Record<string, Showing>>): Promise<Figures> =>
  withBrowser(SITE_FOLDER, 'cpu', async (session) => {
    const bursts: Record<string, (label: string) => Promise<unknown>> = {};
    const checks: (() => Promise<void>)[] = [];
    for (const [name, showing] of Object.entries(showings)) {
      if (!run.wants(name)) continue;
      run.say(`warming up ${name}`);
      const { page, check } = await blame(name, playGolden(session, showing, true));
      const saving = !!showing.saving;
      await page.evaluate(time, [run.smoke ? BURST_FRAMES : WARM_UP_FRAMES, '', false] as const);
      bursts[name] = async (label) => {
        await page.bringToFront();
        await page.evaluate(time, [saving ? 1 : BURST_FRAMES, label, saving] as const);
      };
      checks.push(() => blame(name, check()));
    }
    const figures = await timeBursts(run, session, bursts);
    for (const check of checks) await check();
    return figures;
  });
