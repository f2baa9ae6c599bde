import { expect, test } from '../support/firefox.ts';
import { GAME_PAGES, OTHER_PAGES } from './support.ts';

/** How many colours Firefox shows in an element. One that draws nothing has a handful. */
async function countColors(page, selector) {
  const picture = await (await page.$(selector)).screenshot({ encoding: 'base64' });
  return page.evaluate(async (picture) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    return new Set(new Uint32Array(context.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer)).size;
  }, picture);
}

for (const id of GAME_PAGES) {
  test(`${id} starts, draws and takes input in Firefox`, async ({ firefox: page, server }) => {
    await page.goto(`${server.site}${id}/?seed=7&debug`);
    await page.waitForFunction(() => window.skitter?.simulation.world.tick > 5);
    await page.keyboard.press('F2');
    if (await page.evaluate(() => window.skitter.simulation.world.state.mode === 'title')) {
      await (await page.waitForSelector('.primary')).focus();
      // The duel's own button leads to a lobby.
      if (id === 'duel') await page.evaluate(() => window.skitter.app.input.press('start'));
      else await page.keyboard.press('Enter');
      await page.waitForFunction(() => window.skitter.simulation.world.state.mode !== 'title');
    }

    const place = await page.evaluate(() => {
      const { field } = window.skitter.app;
      const { left, top, width, height } = field.getBoundingClientRect();
      // The page's own backdrop and screens must not pass for the game's picture.
      document.querySelector('main').style.background = '#000';
      document.querySelector('.overlay').style.display = 'none';
      const places = [0.5, 0.3, 0.7, 0.1].map((share) => ({ x: left + width * share, y: top + height * share }));
      return places.find(({ x, y }) => document.elementFromPoint(x, y) === field) ?? places[0];
    });
    expect(await countColors(page, '.skitter-field')).toBeGreaterThan(100);

    const before = await page.evaluate(() => window.skitter.app.recording.frames.length);
    await page.mouse.move(place.x, place.y);
    await page.mouse.down();
    // In Stampede the mouse is a stick, which a drag tilts.
    if (id === 'stampede') await page.mouse.move(place.x + 60, place.y, { steps: 3 });
    else await page.mouse.up();
    await page.waitForFunction(
      (before) => /"(clicks|commands|axes)"/.test(JSON.stringify(window.skitter.app.recording.frames.slice(before))),
      {},
      before,
    );
    await page.keyboard.press('KeyP');
    await page.waitForFunction(() => window.skitter.app.paused);
    expect(await page.$('.skitter-failure')).toBeNull();
  });
}

for (const folder of OTHER_PAGES) {
  test(`${folder}/ shows its pictures and takes the keyboard in Firefox`, async ({ firefox: page, server }) => {
    await page.goto(`${server.site}${folder}/`);
    await page.waitForSelector('a[href]');
    await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
    expect(await countColors(page, 'body')).toBeGreaterThan(100);
    await page.keyboard.press('Tab');
    // In the playground, the game's frame has the keys from the start.
    expect(await page.evaluate(() => document.activeElement.matches('a,button,input,iframe'))).toBe(true);
  });
}
