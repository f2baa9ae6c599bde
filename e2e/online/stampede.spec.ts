import { gardenersOf } from '../support/stampede.ts';
import { button, expectMode, openGame, toWindow } from '../support/test.ts';
import { expect, test } from './site.ts';

test.use({ viewport: { width: 640, height: 480 } });

test('two pages play one run in a room, each followed by its own camera, and both see the result', async ({
  page: host,
  context,
}) => {
  test.slow();
  // A seed in one page's address must not reach the rules of the room.
  await openGame(host, 'stampede/?host&seed=7&renderer=canvas');
  const code = await (await host.waitForFunction(() => window.skitter.online?.code)).jsonValue();
  const guest = await context.newPage();
  await openGame(guest, `stampede/?room=${code}&renderer=canvas`);
  await button(guest, 'To the game').click();
  await expect(guest.getByRole('img', { name: 'Player 2' })).toBeVisible();
  await button(guest, 'Start').click();
  await expectMode(host, 'playing');
  await expect(button(host, new RegExp(`${code} · 2 playing`))).toBeVisible();

  await guest.keyboard.down('d');
  await expect.poll(async () => gardenersOf(host).then(([first, second]) => second.x - first.x)).toBeGreaterThan(250);
  await guest.keyboard.up('d');
  for (const [seat, page] of [host, guest].entries()) {
    const offCentre = async () => Math.abs((await toWindow(page, (await gardenersOf(page))[seat])).x - 320);
    await expect.poll(offCentre).toBeLessThan(20);
  }

  for (const page of [host, guest]) {
    await expect(page.getByRole('region', { name: 'Overrun!' })).toBeVisible({ timeout: 60_000 });
    await expect(button(page, 'Watch')).toHaveCount(0);
  }
  await button(host, 'Play again').click();
  await Promise.all([host, guest].map((page) => expectMode(page, 'playing')));
  const seeds = await Promise.all(
    [host, guest].map((page) => page.evaluate(() => window.skitter.simulation.world.seed)),
  );
  expect(seeds[0]).toBe(seeds[1]);
  expect(await host.evaluate(() => window.skitter.online.desyncTick)).toBeUndefined();
});
