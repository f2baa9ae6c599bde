import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test as base, expect } from '@playwright/test';
import { serve } from './server.ts';

export { expect };

export const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** `page.goto('critters/')` opens the built site. Every test fails on an uncaught error, a breach of the CSP or a request to another host. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve();
      await use(server);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.site),
  context: async ({ context }, use) => {
    const problems = [];
    context.on('weberror', (error) => problems.push(error.error().stack));
    context.on('console', (message) => /Content.Security.Policy/.test(message.text()) && problems.push(message.text()));
    context.on(
      'request',
      (request) => /^(http:\/\/127\.0\.0\.1|data:|blob:)/.test(request.url()) || problems.push(request.url()),
    );
    await use(context);
    expect(problems).toEqual([]);
  },
  /** An empty page with `engine`, `games`, `web` and `synth` on `window`. */
  harness: async ({ page, server }, use) => {
    await page.goto(server.harness);
    await use(page);
  },
});

/** Opens a page of the site with `window.skitter` at hand, and the inspector out of the way. */
export async function openGame(page, address) {
  await page.goto(`${address}${address.includes('?') ? '&' : '?'}debug`);
  await page.waitForFunction(() => window.skitter);
  await page.keyboard.press('F2');
  await page.getByRole('region', { name: 'Inspector' }).waitFor({ state: 'detached' });
}

export const stateOf = (page) => page.evaluate(() => window.skitter.simulation.world.state);
export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const expectMode = (page, mode) =>
  page.waitForFunction((mode) => window.skitter.simulation.world.state.mode === mode, mode);

/** Where a point of the world is in the window. */
export const toWindow = (page, point) =>
  page.evaluate((point) => {
    const { app } = window.skitter;
    const { left, top } = app.field.getBoundingClientRect();
    const { x, y } = app.toField(point);
    return { x: left + x, y: top + y };
  }, point);

/** The peak of what howler sends to the speakers over the next moments, from 0 to 1. */
export async function loudness(page, milliseconds = 400) {
  await page.waitForFunction(() => window.Howler?.masterGain);
  return page.evaluate(async (milliseconds) => {
    const analyser = new AnalyserNode(Howler.ctx, { fftSize: 8192 });
    const samples = new Float32Array(analyser.fftSize);
    Howler.masterGain.connect(analyser);
    let peak = 0;
    for (const end = performance.now() + milliseconds; performance.now() < end; ) {
      await new Promise((resolve) => setTimeout(resolve, 40));
      analyser.getFloatTimeDomainData(samples);
      for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
    }
    Howler.masterGain.disconnect(analyser);
    return peak;
  }, milliseconds);
}

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Fails on any serious or critical finding by axe. */
export async function expectAccessible(page) {
  await page.evaluate(axeSource);
  const findings = await page.evaluate(async () => {
    const finite = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(finite.map(({ finished }) => finished));
    const { violations } = await axe.run({ preload: false, resultTypes: ['violations'] });
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
  });
  expect(findings).toEqual([]);
}

/** Stops the clock, runs ticks until the game is in a mode and has been for some seconds, and draws. */
export const runUntil = (page, mode, seconds = 0) =>
  page.evaluate(
    ([mode, seconds]) => {
      const { app, simulation } = window.skitter;
      app.speed = 0;
      for (let ticks = 0; simulation.world.state.mode !== mode || simulation.world.secondsInMode < seconds; ticks++) {
        if (ticks > 20_000) throw new Error(`The game never reached the mode ${mode}.`);
        app.step();
      }
      app.advance(0);
    },
    [mode, seconds],
  );

/** Taps an action, as a button of the game would. */
export const pressAction = (page, action) => page.evaluate((action) => window.skitter.app.input.press(action), action);

export async function closeDialog(page) {
  if (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Opens the dialog behind a button or link, in place of any other. */
export async function openDialog(page, name) {
  await closeDialog(page);
  await button(page, name).or(page.getByRole('link', { name })).click();
  await page.getByRole('dialog').waitFor();
}

/** Keeps the hands still until a result takes any key again. */
export const restHands = (page) => page.waitForTimeout(900);

/** Plugs in a gamepad, and gives the function that taps one of its buttons, by index. Call it before opening the page. */
export async function plugInPad(page) {
  await page.addInitScript(() => {
    window.pad = { connected: true, mapping: 'standard', buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => [window.pad];
  });
  return (index) =>
    page.evaluate((index) => {
      for (const pressed of [true, false]) {
        window.pad.buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: pressed && at === index }));
        window.skitter.app.advance(0);
      }
    }, index);
}
