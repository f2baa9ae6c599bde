import { setTimeout as sleep } from 'node:timers/promises';
import { type RoomClient, webSocketTransport } from '@skitter/engine/online';
import { stampede } from '@skitter/game';
import { serveRelay } from '@skitter/relay';
import type { Page } from 'playwright-core';
import sirv from 'sirv';
import { WebSocket } from 'ws';
import { traceSpans, withBrowser } from '../harness/browser.ts';
import { SITE_FOLDER } from '../harness/paths.ts';
import { type Figures, median, type Run } from '../harness/workload.ts';
import { cutDrawCalls } from '../page/cut.ts';
import { HEIGHT, WIDTH } from '../reference/scene.ts';
import { joinWithoutRules, playInRealTime } from './key-players.ts';
import { startSlowProxy } from './slow-proxy.ts';

export const SLOW_FRAMES = 'Skitter, 95th percentile';

/** The moment of a run at which there are 5,000 bugs. */
const FROM_SECONDS = 270;
const KEYS = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];

/** Runs in the page: marks each of the app's frames for the trace, with the layout that it calls for. */
function markFrames(): void {
  const { runner } = skitter.app;
  const request = requestAnimationFrame;
  const { advance } = runner;
  let isTicking = false;
  // As in the other rows. Compositing the page in software would otherwise halve its frame rate.
  document.body.style.visibility = 'hidden';
  runner.advance = (...given) => {
    if (!isTicking) console.timeStamp('frame');
    isTicking = true;
    advance(...given);
  };
  globalThis.requestAnimationFrame = (frame) =>
    request((now) => {
      frame(now);
      if (!isTicking) return;
      document.body.getBoundingClientRect();
      console.timeStamp('frame');
      isTicking = false;
      cut.drain();
    });
}

/** Runs in the page. */
function look() {
  const { world, game } = skitter.simulation;
  const { online } = skitter as unknown as { online: RoomClient };
  const bugs = world.count(game.components.find(({ name }) => name === 'Bug') as never);
  return {
    code: online.code,
    corrections: online.corrections,
    tick: world.tick,
    players: world.players.length,
    mode: world.state.mode,
    bugs,
    quads: cut.quads,
  };
}

async function walk(page: Page, seconds: number): Promise<void> {
  for (let step = 0; step < seconds * 2.5; step++) await page.keyboard.press(KEYS[step % 4], { delay: 400 });
}

/** The main thread's CPU time for the frames of Stampede's own page, in a room of four behind a slow connection. */
export async function measureMatchFrames(run: Run): Promise<Figures> {
  const seconds = run.smoke ? 1 : 6;
  const relay = await serveRelay({ port: 0, fallback: sirv(SITE_FOLDER, { dev: true }) });
  const proxy = await startSlowProxy(relay.port);
  const bots: ReturnType<typeof joinWithoutRules>[] = [];
  const stop = playInRealTime(bots);
  try {
    return await withBrowser(SITE_FOLDER, 'cpu', async ({ browser }) => {
      const page = await browser.newPage({
        viewport: { width: WIDTH, height: HEIGHT },
        serviceWorkers: 'block',
        bypassCSP: true,
      });
      await page.addInitScript(cutDrawCalls);
      await page.goto(`http://127.0.0.1:${proxy.port}/stampede/?host&debug&seed=7&renderer=webgl&from=${FROM_SECONDS}`);
      await page.waitForFunction('globalThis.skitter?.app && skitter.online?.code');
      await page.keyboard.press('F2');
      const { code } = await page.evaluate(look);
      const transport = webSocketTransport(`ws://127.0.0.1:${proxy.port}/relay`, WebSocket);
      while (bots.length < 3) bots.push(joinWithoutRules(stampede, bots.length, { transport, code }));
      await page.waitForFunction('skitter.simulation.world.players.length === 4');
      await page.evaluate(markFrames);
      await page.evaluate(() => skitter.app.input.press('start'));
      await walk(page, run.smoke ? 0.5 : 2.5);

      const first = await page.evaluate(look);
      await page.evaluate('console.timeStamp = Object.assign(() => {}, { real: console.timeStamp })');
      const spans = await traceSpans(browser, async () => {
        await page.evaluate('console.timeStamp = console.timeStamp.real');
        await walk(page, seconds);
        await page.evaluate('console.timeStamp = () => {}');
        await sleep(50);
      });
      const last = await page.evaluate(look);
      const isFull = [first, last].every(
        ({ mode, players, bugs }) => mode === 'playing' && players === 4 && bugs > 4500,
      );
      const isDrawn = last.quads - first.quads > spans.length * 1000;
      if (!isFull || !isDrawn || last.corrections === first.corrections || last.tick - first.tick < seconds * 55) {
        throw new Error(`The match was not the one to measure: ${JSON.stringify([first, last])}`);
      }
      const times = spans.map(({ ms }) => ms).sort((a, b) => a - b);
      const after = (share: number): number => times[Math.floor(times.length * share)];
      return { [SLOW_FRAMES]: after(0.95), 'Skitter, median': median(times), 'Skitter, 99th percentile': after(0.99) };
    });
  } finally {
    stop();
    proxy.close();
    await relay.close();
  }
}
