import { expect, test } from '../support/test.ts';

/** Runs in the page: mounts a game that is red until its second tick and green after it. */
async function start([renderer, options]) {
  const rules = { modes: ['title', 'playing'], systems: [(world) => world.tick === 2 && world.enter('playing')] };
  const plane = web.paint({}, (brush, { world }) =>
    brush.rect(32, 24, 64, 48, { color: world.state.mode === 'title' ? 0xff0000 : 0x00ff00 }),
  );
  window.app = await kit.start(rules, { views: [web.withFade(web.stage([plane], { renderer }), options)] });
  const fades = [];
  for (const _ of [1, 2]) {
    // Once the browser has shown a frame, WebGL would forget it.
    await kit.frames();
    app.step();
    app.advance(0);
    fades.push(document.getAnimations().length > 0);
  }
  window.animations = document.getAnimations();
  for (const animation of animations) animation.pause();
  return fades;
}

/** The colour on the screen at a moment of the fade, with each channel in halves. */
async function colorAt(page, milliseconds) {
  await page.evaluate((currentTime) => animations.map((each) => Object.assign(each, { currentTime })), milliseconds);
  const png = await page.locator('.skitter-field').screenshot();
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    return kit.colorAt(kit.pixels(image), 32, 24).map((channel) => Math.round(channel / 127.5) / 2);
  }, png.toString('base64'));
}

for (const renderer of ['webgl', 'canvas']) {
  test(`${renderer}: the old mode's picture dissolves into the new one`, async ({ harness: page }) => {
    expect(await page.evaluate(start, [renderer, {}])).toEqual([false, true]);
    expect(await colorAt(page, 0)).toEqual([1, 0, 0]);
    expect(await colorAt(page, 200)).toEqual([0.5, 0.5, 0]);
    await page.evaluate(() => animations[0].finish());
    await expect(page.locator('.skitter-fade > *')).toHaveCount(0);
  });
}

test('with a colour, the old picture fades to it and the new one in from it', async ({ harness: page }) => {
  await page.evaluate(start, ['canvas', { color: 0x0000ff }]);
  expect(await colorAt(page, 100)).toEqual([0.5, 0, 0.5]);
  expect(await colorAt(page, 200)).toEqual([0, 0, 1]);
  expect(await colorAt(page, 300)).toEqual([0, 0.5, 0.5]);
});

test('a restart fades however many ticks its frame runs, and a seek does not', async ({ harness: page }) => {
  const fades = await page.evaluate(async () => {
    const rules = {
      modes: ['title', 'playing'],
      systems: [
        ({ tick, state, restart }) => tick === 2 && state.mode === 'title' && restart({ mode: 'playing' }),
        ({ tick, enter }) => tick === 20 && enter('title'),
      ],
    };
    const app = await kit.start(rules, { views: [web.withFade(web.stage([], { renderer: 'canvas' }))] });
    const fadesAfter = (change) => {
      for (const animation of document.getAnimations()) animation.finish();
      change();
      app.advance(0);
      return document.getAnimations().length > 0;
    };
    return [() => app.advance(100), () => app.advance(500), () => engine.rewindOf(app.runner).seek(10)].map(fadesAfter);
  });
  expect(fades).toEqual([true, true, false]);
});
