import { begin, clearMobs, countOf, expectTile, playerPlace, putTile, spot } from '../support/ninedraft.ts';
import {
  button,
  expect,
  expectAccessible,
  expectMode,
  loudness,
  openGame,
  PHONE,
  stateOf,
  test,
} from '../support/test.ts';

test.use({ viewport: { width: 960, height: 640 } });

const expectCount = (page, item, count) => expect.poll(() => countOf(page, item), { intervals: [50] }).toBe(count);
const expectSlot = (page, label) => expect(button(page, label)).toBeVisible();

test('mouse and keys mine, craft, place, smelt, eat and shoot, with sound', async ({ page }) => {
  const { mouse, keyboard } = page;
  const click = async (across, down, button = 'left') => {
    const { x, y } = await spot(page, across, down);
    await mouse.click(x, y, { button });
  };
  await begin(page);
  await clearMobs(page);
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.02);
  const ground = await spot(page, 3, 1);
  await mouse.move(ground.x, ground.y);
  await mouse.down();
  await expectTile(page, 3, 1, 'air');
  await mouse.up();

  await keyboard.press('KeyE');
  await button(page, 'Inventory 1: 10 Wood').click();
  for (const input of [1, 2, 3, 4]) await button(page, `Input ${input}: empty`).click({ button: 'right' });
  await expectSlot(page, 'Inventory 1: 6 Wood');
  await expectAccessible(page);
  await button(page, 'Output: 1 Crafting table').click();
  await button(page, 'Inventory 3: Flaming bow').dragTo(button(page, 'Hotbar 10: empty'));
  await keyboard.press('Escape');
  await expectMode(page, 'playing');
  await keyboard.press('Digit3');
  await click(-2, 0, 'right');
  await expectTile(page, -2, 0, 'crafting_table');

  await click(-2, 0, 'right');
  for (const recipe of [/^Stick 2 wood/, /^Wooden pickaxe 3 wood/]) {
    await button(page, recipe).click();
    await button(page, 'Craft').click();
  }
  await expectCount(page, 'wood_pickaxe', 1);
  await keyboard.press('KeyE');
  await expectMode(page, 'playing');

  await putTile(page, -3, 0, 'furnace');
  await click(-3, 0, 'right');
  await button(page, /^Cooked apple 1 apple/).click();
  await expect(page.getByRole('img', { name: 'Lit', exact: true })).toBeVisible();
  await button(page, 'Smelt').click();
  await button(page, 'Close').click();
  await expectMode(page, 'playing');
  await button(page, /^Slot \d+: 1 Cooked apple/).click();
  await click(0, -3, 'right');
  await expectCount(page, 'cooked_apple', 0);

  await keyboard.press('Digit0');
  await click(6, -0.3);
  await expectTile(page, 6, 0, 'air');
});

test('the keyboard alone moves half a stack', async ({ page }) => {
  await begin(page);
  await page.keyboard.press('KeyE');
  await expect(button(page, /^Stick 2 wood/)).toBeFocused();
  await button(page, 'Stack').focus();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await button(page, 'Inventory 1: 10 Wood').focus();
  for (const key of ['Space', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expectSlot(page, 'Inventory 11: 5 Wood');
});

test('the target stays under a still mouse while the camera scrolls', async ({ page }) => {
  await begin(page);
  const { x, y } = await spot(page, -1, 2);
  await page.mouse.move(x, y);
  await page.keyboard.down('KeyD');
  await expect.poll(async () => (await playerPlace(page)).x).toBeGreaterThan(133.6 * 32);
  await page.keyboard.up('KeyD');
  await page.mouse.down();
  // The player stands against the tree, five blocks on.
  await expectTile(page, 4, 2, 'air');
  await expectTile(page, -1, 2, 'dirt');
});

test('death offers a restart in the same world, and a challenge', async ({ page }) => {
  await openGame(page, 'ninedraft/?seed=7&columns=100');
  await expectAccessible(page);
  await button(page, 'Start').click();
  await expectMode(page, 'playing');
  await page.evaluate(() => Object.assign(window.skitter.simulation.world.state, { health: 0, food: 12.3 }));
  await expect(page.getByRole('status')).toContainText('You died');
  await expect(page.locator('.vital.food')).toHaveText('12.5');
  await expect(page.getByRole('link', { name: 'Challenge a friend' })).toHaveAttribute(
    'href',
    /columns=100&rows=64&seed=7$/,
  );
  await expectAccessible(page);
  await page.waitForFunction(() => window.skitter.app.running);
  await button(page, 'Restart').click();
  await expect(page.locator('.vital.health')).toHaveText('20');
});

test('a gamepad aims, mines, places, crafts and works the menu', async ({ page }) => {
  await page.addInitScript(() => {
    window.pad = { connected: true, axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [window.pad];
  });
  const PAD = { A: 0, B: 1, Y: 3, RB: 5, LT: 6, RT: 7, Start: 9, Left: 14 };
  const hold = (name, pressed) =>
    page.evaluate(
      async ([at, pressed]) => {
        window.pad.buttons[at] = { pressed };
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      },
      [PAD[name], pressed],
    );
  const press = async (...names) => {
    for (const name of names) for (const pressed of [true, false]) await hold(name, pressed);
  };
  await openGame(page, 'ninedraft/?seed=7');
  await clearMobs(page);
  await press('A', 'RB', 'LT');
  await expectTile(page, 1, 0, 'dirt');
  await hold('RT', true);
  await expectTile(page, 1, 0, 'air');
  await hold('RT', false);
  await page.evaluate(() => window.pad.axes.splice(2, 1, 1));
  await page.waitForFunction(() => window.skitter.simulation.world.input.pointer.x > 136 * 32);

  await press('Y', 'A');
  await button(page, 'Craft').focus();
  await press('Left');
  await expect(button(page, 'Output: 4 Stick')).toBeFocused();
  await press('A', 'B');
  await expectMode(page, 'playing');
  await expectCount(page, 'stick', 4);

  await press('Start', 'A');
  await expect(page.getByRole('dialog')).toContainText('Start a new game?');
  await press('B');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectCount(page, 'stick', 4);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('fingers place, mine, walk and craft, upright and sideways', async ({ page, context }) => {
    const screen = await context.newCDPSession(page);
    const touch = (point) =>
      screen.send(
        'Input.dispatchTouchEvent',
        point ? { type: 'touchStart', touchPoints: [point] } : { type: 'touchEnd', touchPoints: [] },
      );
    await openGame(page, 'ninedraft/?seed=7');
    await clearMobs(page);
    await button(page, 'Start').tap();
    await button(page, 'Slot 1: 20 Dirt').tap();
    await expect(button(page, 'Use')).toHaveAttribute('aria-pressed', 'true');
    const place = await spot(page, -2, -1);
    await page.touchscreen.tap(place.x, place.y);
    await expectTile(page, -2, -1, 'dirt');
    await button(page, 'Hit').tap();
    await touch(place);
    await expectTile(page, -2, -1, 'air');
    await touch();

    const stick = await page.locator('.skitter-stick').boundingBox();
    await touch({ x: stick.x + stick.width - 8, y: stick.y + stick.height / 2 });
    await expect.poll(async () => (await playerPlace(page)).x).toBeGreaterThan(130 * 32);
    await touch();

    await button(page, 'Pack').tap();
    await button(page, 'Swap').tap();
    await button(page, 'Inventory 1: 10 Wood').tap();
    await button(page, 'Hotbar 2: 4 Apple').tap();
    await expectSlot(page, 'Hotbar 2: 10 Wood');
    await page.setViewportSize({ width: 740, height: 340 });
    await button(page, /^Stick 2 wood/).tap();
    for (const name of ['Hotbar 10: empty', 'Close', 'Craft'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await button(page, 'Craft').tap();
    await button(page, 'Close').tap();
    for (const name of ['Jump', 'Pack', 'File', /^Slot 10/])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    expect((await stateOf(page)).slots).toContainEqual({ item: 'stick', count: 4 });
  });
});
