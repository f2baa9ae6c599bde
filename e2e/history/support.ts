import { existsSync, readdirSync, readFileSync } from 'node:fs';

const site = new URL('../../packages/web/site/', import.meta.url);
const golden = new URL('../../packages/game/test/fixtures/golden/', import.meta.url);

const foldersWith = (file) => readdirSync(site).filter((name) => existsSync(new URL(`${name}/${file}`, site)));

/** The ids of the games that have a page. */
export const GAME_PAGES = foldersWith('page.tsx');
/** The addresses of the site's other pages. */
export const OTHER_PAGES = [...foldersWith('index.html'), '.'].filter(
  (name) => !['dist', ...GAME_PAGES].includes(name) && existsSync(new URL(`${name}/index.html`, site)),
);
export const GOLDEN_IDS = readdirSync(golden).map((name) => name.replace('.replay', ''));
export const goldenBytes = (id) => readFileSync(new URL(`${id}.replay`, golden));

/** Drops a file on a page of Playwright's or Puppeteer's. */
export const dropFile = (page, bytes, name = 'dropped.replay') =>
  page.evaluate(
    ([bytes, name]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      // Firefox does not pass on the files of an event that a script makes.
      const event = new Event('drop', { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
    },
    [[...bytes], name],
  );

/** The hash, tick and liveness of the page's game. */
export const momentOf = (page) =>
  page.evaluate(() => {
    const { app, engine, simulation } = window.skitter;
    return { hash: engine.hash(simulation), tick: simulation.world.tick, live: app.live };
  });

/** Runs frames through the page's game as if they had been played, drawing after each. */
export const playFrames = (page, frames) =>
  page.evaluate((frames) => {
    const { app } = window.skitter;
    for (const { pressed = [], clicks = [] } of frames) {
      for (const action of pressed) app.input.press(action);
      for (const click of clicks) app.input.click(click);
      app.step();
      if (app.simulation.world.events.length) app.advance(0);
    }
    app.advance(0);
  }, frames);

/** Clicks something, and gives the bytes of the file that it downloads. */
export async function downloadBy(page, locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), locator.click()]);
  return readFileSync(await download.path());
}

export const storageOf = (page) => page.evaluate(() => JSON.stringify({ ...localStorage }));
