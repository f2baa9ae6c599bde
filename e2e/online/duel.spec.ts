import { decodeReplay, verifyReplay } from '@skitter/engine/replay';
import { crittersDuel } from '@skitter/game';
import { downloadBy, dropFile } from '../history/support.ts';
import { expectFitsPhones } from '../support/layout.ts';
import { button, expectAccessible, expectMode, loudness, openGame, stateOf } from '../support/test.ts';
import { expect, test } from './site.ts';

const UPRIGHT = { width: 360, height: 640 };
const NAME = '<b>Ann</b> Wimble';

test.use({ viewport: { width: 640, height: 440 }, hasTouch: true });

const heading = (page, name) => page.getByRole('heading', { name });
const duellistOf = async (page, seat) => (await stateOf(page)).duellists[seat];

/** Opens a room by the title's button, and has a guest on an upright screen follow its link with another seed. */
async function gather(host, context) {
  await openGame(host, 'duel/?seed=7&renderer=canvas');
  await button(host, 'Play online').click();
  await host.getByLabel('Your name').fill(NAME);
  await button(host, 'Open a room').click();
  const link = await host.getByRole('textbox', { name: 'Link' }).inputValue();
  // The two pages share their storage, and so would share the name.
  await host.evaluate(() => localStorage.clear());
  const guest = await context.newPage();
  await guest.setViewportSize(UPRIGHT);
  await openGame(guest, `${link}&seed=8`);
  await button(guest, 'To the game').click();
  await expect(heading(guest, 'Ready to duel?')).toBeVisible();
  return guest;
}

/** Where in the window the slowest critter of the right or the wrong kind is about to be. */
const aimAt = (page, isRight) =>
  page.evaluate((isRight) => {
    const { app, engine, simulation, online } = window.skitter;
    const { world } = simulation;
    const { tool } = world.state.duellists[online.seat];
    const [{ place, velocity }] = world
      .query(engine.Kind)
      .filter((critter) => (world.get(critter, engine.Kind).value === tool) === isRight)
      .map((critter) => ({ place: world.get(critter, engine.Position), velocity: world.get(critter, engine.Velocity) }))
      .sort((a, b) => Math.hypot(a.velocity.x, a.velocity.y) - Math.hypot(b.velocity.x, b.velocity.y));
    const { x, y } = app.toField({ x: place.x + velocity.x * 0.05, y: place.y + velocity.y * 0.05 });
    const { left, top } = app.field.getBoundingClientRect();
    return [left + x, top + y];
  }, isRight);

/** Presses at critters, which may fly off in time, until something is so. */
const pressUntil = (press, check) =>
  expect(async () => {
    await press();
    await check();
  }).toPass({ intervals: [100] });

/** Runs in a page: hits several critters on one tick, the slowest first, and says whether the match is over. */
function hitSome() {
  const { app, engine, simulation, online } = window.skitter;
  const { world } = simulation;
  // On a busy machine the world may be far behind the room, and a click aimed at it would miss.
  app.advance(0);
  const speedOf = (critter) => Math.hypot(...Object.values(world.get(critter, engine.Velocity)));
  const left = [...world.query(engine.Kind)].sort((a, b) => speedOf(a) - speedOf(b));
  for (let hits = 0, { tool } = world.state.duellists[online.seat]; hits < 8; hits++, tool = 1 - tool) {
    const at = left.findIndex((critter) => world.get(critter, engine.Kind).value === tool);
    if (at < 0) break;
    app.input.click(world.get(left.splice(at, 1)[0], engine.Position));
  }
  app.step();
  return online.confirmedMode === 'over';
}

test('a mouse and a finger duel to the end, through a reload, and have a rematch', async ({ page: host, context }) => {
  test.setTimeout(140_000);
  const guest = await gather(host, context);
  await expect(guest.locator('.roster')).toContainText(NAME);
  await button(guest, 'Start').tap();
  await expectMode(host, 'playing');
  await expect(host.getByRole('region', { name: 'Play online' })).toBeHidden();
  const peak = await loudness(guest, 800);
  expect(peak).toBeGreaterThan(0.02);

  await pressUntil(
    async () => guest.touchscreen.tap(...(await aimAt(guest, true))),
    async () => expect((await duellistOf(host, 1)).points).toBeGreaterThan(0),
  );
  await expect(host.locator('.hand.seat-1')).toHaveText('Player 2');
  await pressUntil(
    async () => host.mouse.click(...(await aimAt(host, false))),
    () => expect(guest.locator('.hand.stunned.seat-0')).toHaveText(NAME, { timeout: 700 }),
  );

  await guest.reload();
  await guest.waitForFunction(() => window.skitter?.online?.seat === 1 && window.skitter.online.confirmedTick > 0);
  await guest.keyboard.press('F2');
  await expect.poll(async () => (await duellistOf(guest, 1)).points).toBeGreaterThan(0);

  for (const page of [host, guest]) await page.setViewportSize({ width: 320, height: 420 });
  await host.waitForFunction(hitSome, undefined, { polling: 150, timeout: 90_000 });
  await expect(heading(host, 'You win the duel!')).toBeVisible();
  await expect(heading(guest, `${NAME} wins the duel!`)).toBeVisible();
  await expect(guest.locator('.skitter-guarded')).toHaveCount(0);
  const bytes = await downloadBy(guest, button(guest, 'Save replay'));
  expect(await guest.locator('.skitter-notice').allTextContents()).not.toContainEqual(expect.stringMatching(/longer/));
  const replay = decodeReplay(bytes);
  expect(replay.result.state).toMatchObject({ mode: 'over', isWalkover: false });
  expect(verifyReplay(crittersDuel, replay).finish().status).toBe('same');

  await button(host, 'Rematch').click();
  await expect(host.getByText('Waiting for Player 2…').first()).toBeVisible();
  await expect(guest.getByText(`${NAME} asked for a rematch.`).first()).toBeVisible();
  await guest.setViewportSize(UPRIGHT);
  await expectAccessible(guest);
  await expectFitsPhones(guest, 'duel-rematch');
  await button(guest, 'Rematch').click();
  await host.waitForFunction(() => skitter.online.match === 2 && skitter.online.confirmedMode === 'scatter');
  expect(await guest.evaluate(() => skitter.online.desyncTick)).toBeUndefined();
  await guest.close();

  await host.goto('');
  await expect(host.getByRole('link', { name: 'Critters duel' })).toContainText('points in a round');
  await host.goto('replay/');
  await dropFile(host, bytes);
  await expect(host.locator('.verdict')).toContainText('Verified.');
});

test('a third tab joins mid-round, and the last player left wins', async ({ page: host, context }) => {
  test.setTimeout(90_000);
  const guest = await gather(host, context);
  await expectAccessible(guest);
  await expectFitsPhones(guest, 'duel-gathering');
  await guest.setViewportSize(UPRIGHT);
  await button(guest, 'Start').click();
  const late = await context.newPage();
  await openGame(late, host.url().replace(/&?debug=?/, ''));
  await expect(host.locator('.chip')).toHaveText([/You/, /Player 2/, /Player 3/]);
  await expect(late.locator('.chip.me')).toHaveClass(/seat-2/);

  for (const page of [late, guest]) {
    await page.locator('.skitter-room').press('Enter');
    await button(page, 'Leave').click();
    await expect(button(page, 'Play online')).toBeVisible();
    await page.close();
  }
  await expect(heading(host, 'You win the duel!')).toBeVisible();
  await expect(host.getByText('A rematch needs another player.').first()).toBeVisible();
});

test("Critters' title leads to the duel, which with no relay says so and leads back", async ({ page, server }) => {
  await page.goto('critters/');
  await page.getByRole('link', { name: 'Duel friends online' }).click();
  await expect(button(page, 'Play online')).toBeVisible();
  await expectFitsPhones(page, 'duel-title');

  await page.goto(`${server.site}duel/?host`);
  await expect(page.getByRole('alert')).toContainText('Online play needs a relay');
  await button(page, 'Close').click();
  await button(page, 'Play Critters').click();
  await expect(page).toHaveURL(`${server.site}critters/`);
});
