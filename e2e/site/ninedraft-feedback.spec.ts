// The player sees what happened and why, and no device gets in another's way.
import { stackOf } from '@skitter/game/ninedraft';
import { begin, clearMobs, expectTile, give, putTile, spot } from '../support/ninedraft.ts';
import { button, expect, expectMode, openGame, PHONE, plugInPad, runUntil, stateOf, test } from '../support/test.ts';

test.use({ viewport: { width: 800, height: 520 } });

async function holdMouseOn(page, column, row) {
  const { x, y } = await spot(page, column, row);
  await page.mouse.move(x, y);
  await page.mouse.down();
}

/** Puts a block at 2, -1 and starts to dig it with a tool. */
async function strike(page, block, tool) {
  await give(page, { 0: stackOf(tool) });
  await page.keyboard.press('Digit1');
  await putTile(page, 2, -1, block);
  await holdMouseOn(page, 2, -1);
}

test('a panel shows what is dragged, what a recipe lacks, and that the pack is full', async ({ page }) => {
  await begin(page);
  await page.keyboard.press('KeyE');
  await button(page, 'Inventory 1: 10 Wood').hover();
  await page.mouse.down();
  await button(page, 'Input 1: empty').hover();
  const [carried, input] = await Promise.all(
    [page.locator('.carried'), button(page, 'Input 1: empty')].map((each) => each.boundingBox()),
  );
  await expect(page.locator('.carried')).toBeVisible();
  expect(Math.hypot(carried.x - input.x, carried.y - input.y)).toBeLessThan(10);
  await page.mouse.up();
  await expect(page.locator('.carried')).toBeHidden();

  await button(page, /^Furnace/).click({ force: true });
  await expect(page.getByText('Needs 8 stone, on a table')).toBeVisible();
  await give(page, Object.fromEntries(Array.from({ length: 43 }, (_, slot) => [slot, { item: 'wood', count: 9 }])));
  await give(page, { 41: null });
  await expect(page.getByText('Your pack is full')).toBeVisible();
});

test('a pickaxe on a table names the tools that do take it', async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.letters = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      for (const letter of text) window.letters.add(letter);
      fillText.call(this, text, ...place);
    };
  });
  await begin(page);
  await clearMobs(page);
  await strike(page, 'crafting_table', 'wood_pickaxe');
  // The words are on the canvas, where each letter is painted once.
  await expect
    .poll(() => page.evaluate(() => [...window.letters].sort()))
    .toEqual([...new Set('Use an axe or bare hands'.replaceAll(' ', ''))].sort());
});

test('a player who is stung to death while starving is told of the bees', async ({ page }) => {
  await begin(page);
  await strike(page, 'hive', 'diamond_axe');
  await expectTile(page, 2, -1, 'air');
  await page.mouse.up();
  await page.evaluate(() => Object.assign(window.skitter.simulation.world.state, { food: 0, health: 1 }));
  await runUntil(page, 'dead');
  await expect(page.getByRole('status')).toContainText('The bees got you');
});

test('a pad works the game in a browser without popovers', async ({ page }) => {
  const tap = await plugInPad(page);
  await page.addInitScript(() => {
    CSS.supports = () => false;
    for (const name of ['querySelector', 'querySelectorAll']) {
      const find = document[name];
      document[name] = (selector) => find.call(document, selector.replace('popover-open', 'unknown'));
    }
  });
  await openGame(page, 'ninedraft/?seed=7');
  await tap(0);
  await expectMode(page, 'playing');
});

test('a pad that rests off centre leaves the aim to the mouse', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => [{ connected: true, mapping: '', axes: [0, 0, -1, 0], buttons: [] }];
  });
  await begin(page);
  await clearMobs(page);
  await holdMouseOn(page, 3, 1);
  await expectTile(page, 3, 1, 'air');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });
  test('the tap that opens a table presses nothing, and a pickaxe crafted into the hand digs', async ({
    page,
    context,
  }) => {
    await openGame(page, 'ninedraft/?seed=7');
    await clearMobs(page);
    await give(page, { 2: { item: 'crafting_table', count: 1 }, 11: { item: 'stick', count: 2 } });
    await button(page, 'Start').tap();
    await button(page, 'Slot 3: 1 Crafting table').tap();
    await expect(button(page, 'Use')).toHaveAttribute('aria-pressed', 'true');
    const table = await spot(page, -2, -2);
    await page.touchscreen.tap(table.x, table.y);
    await expectTile(page, -2, -2, 'crafting_table');

    const screen = await context.newCDPSession(page);
    const press = (point) => screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await page.evaluate(() => addEventListener('click', () => (window.wasClicked = true), true));
    await press(table);
    await expectMode(page, 'panel');
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await page.evaluate(() => window.wasClicked)).toBeUndefined();

    await button(page, /^Wooden pickaxe/).tap();
    await button(page, 'Craft').tap();
    await button(page, 'Close').tap();
    await button(page, /^Slot 3: Wooden pickaxe/).tap();
    await press(await spot(page, 2, 1));
    await expectTile(page, 2, 1, 'air');
    expect((await stateOf(page)).selected).toBe(2);
  });
});
