import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from './support/test.ts';

const folder = new URL('../examples/small/', import.meta.url);
const PAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
  <body style="margin:0;height:100vh;color:#f4f1e8;font-family:sans-serif"><script src="skitter.js"></script>`;

/** Runs an example on a clock that the test steps, and leaves it in `window.app`. */
async function open(page, name) {
  await page.goto('example.html');
  await page.evaluate(() => {
    const library = window.Skitter;
    const mount = (game, settings) => {
      window.app = library.mount(game, { ...settings, manual: true, seed: 1 });
    };
    window.Skitter = { ...library, mount };
  });
  await page.addScriptTag({ path: fileURLToPath(new URL(name, folder)) });
  await page.evaluate(() => window.app.ready);
}

/** Plays five seconds of random input, and counts the colours in the last picture. */
const playAtRandom = (page) =>
  page.evaluate(() => {
    const { runner, simulation, field } = window.app;
    const play = Skitter.randomPlay(simulation.world.game, { seed: 1 });
    const step = () => runner.deliver(simulation.step(play(simulation.world)));
    runner.source = { status: 'live', recording: runner.recording, step };
    for (let frame = 0; frame < 50; frame++) app.advance(100);
    const context = new OffscreenCanvas(200, 120).getContext('2d');
    context.drawImage(field.querySelector('canvas'), 0, 0, 200, 120);
    const colors = new Set(new Uint32Array(context.getImageData(0, 0, 200, 120).data.buffer));
    return { hasFailed: !!runner.failed, ticks: simulation.world.tick, colors: colors.size };
  });

test.use({ viewport: { width: 400, height: 240 } });

test('every small example draws a picture, and plays random input without an error', async ({ page }) => {
  test.slow();
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.route('**/example.html', (route) => route.fulfill({ contentType: 'text/html', body: PAGE }));
  for (const name of readdirSync(folder).filter((name) => name.endsWith('.js'))) {
    await open(page, name);
    const { hasFailed, ticks, colors } = await playAtRandom(page);
    expect.soft({ hasFailed, errors: errors.splice(0) }, name).toEqual({ hasFailed: false, errors: [] });
    expect.soft(ticks, name).toBeGreaterThan(250);
    expect.soft(colors, name).toBeGreaterThan(2);
  }
});
