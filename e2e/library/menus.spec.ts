import { fakePads } from '../support/pads.ts';
import { button, expect, expectAccessible, test } from '../support/test.ts';

/** Mounts a shop that fills the window. `next()` runs a frame and a tick, and gives what the rules saw. */
const start = async (count = 3) => {
  const rules = {
    size: { width: 640, height: 360 },
    actions: ['down', 'fire', 'close'],
    commands: { buy: { item: 0 } },
    state: () => ({ isOpen: true, coins: 9 }),
    systems: [
      ({ state, input }) => {
        state.coins -= input.commands.length;
        if (input.pressed.includes('close')) state.isOpen = false;
      },
    ],
  };
  const shop = web.menu({
    when: ({ state }) => state.isOpen,
    title: ({ state }) => `${state.coins} coins`,
    back: { action: 'close' },
    choices: ({ state }) =>
      Array.from({ length: count }, (_, item) => ({
        text: `<Item ${item}>`,
        detail: `Leaves you ${state.coins - 1}`,
        disabled: item === 1,
        command: { type: 'buy', item },
      })),
  });
  const bindings = { down: ['ArrowDown', 'PadDown'], fire: ['Space', 'Mouse0', 'PadA'] };
  const element = kit.box(0, 0, 'width:100vw;height:100vh;background:#476;font-family:sans-serif');
  window.app = await kit.start(rules, { element, fill: true, bindings, views: [shop] });
  window.next = () => {
    app.advance(0);
    const { pressed, commands } = kit.tick(app);
    app.advance(0);
    return [...pressed, ...commands.map(({ item }) => item)];
  };
};
const next = (page) => page.evaluate(() => next());

test('a menu works by keys and mouse, keeps them from the game, and gives them back', async ({ harness: page }) => {
  await page.evaluate(start);
  await expect(button(page, /Item 0/)).toBeFocused();
  await expectAccessible(page);
  for (const key of ['Space', 'ArrowDown', 'Enter', 's', 'Enter', 'ArrowDown', 'Enter', '3'])
    await page.keyboard.press(key);
  expect(await next(page)).toEqual([0, 2, 0, 2]);
  await expect(page.getByRole('group', { name: '5 coins' })).toBeVisible();
  await expect(button(page, /<Item 0> Leaves you 4/)).toBeFocused();

  await button(page, /Item 2/).click();
  await button(page, /Item 1/).click({ force: true });
  expect(await next(page)).toEqual([2]);
  await page.keyboard.press('Escape');
  expect(await next(page)).toEqual(['close']);
  await expect(page.getByRole('group')).toBeHidden();
  await page.keyboard.down('Space');
  expect(await next(page)).toEqual(['fire']);

  await page.evaluate(() => Object.assign(app.simulation.world.state, { isOpen: true }) && next());
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  expect(await next(page), 'a key that was down as it opened').toEqual([]);
});

test('a menu works by pad, and ignores a button that was down as it opened', async ({ harness: page }) => {
  await page.evaluate(fakePads);
  await page.evaluate(() => [plug(0), push(0, 'A')]);
  await page.evaluate(start);
  const seen = await page.evaluate(() => ['A', 'Up', 'A', 'B', 'A'].map((name) => push(0, name) && next()));
  expect(seen).toEqual([[], [], [2], ['close'], ['fire']]);
});

test('a menu fits small phones, and every choice can be reached', async ({ harness: page }, testInfo) => {
  await page.evaluate(start, 6);
  for (const [width, height] of [
    [320, 520],
    [568, 270],
    [320, 180],
    [1000, 600],
  ]) {
    await page.setViewportSize({ width, height });
    await page.screenshot({ path: testInfo.outputPath(`${width}x${height}.png`) });
    await expect(page.getByRole('group')).toBeInViewport({ ratio: 1 });
    for (let item = 0; item < 6; item++) {
      await page.keyboard.press('ArrowDown');
      await expect(page.locator(':focus')).toBeInViewport({ ratio: 0.99 });
    }
    expect((await page.locator(':focus').boundingBox()).height).toBeGreaterThanOrEqual(40);
  }
});

test('a pad works any dialog, in a browser without popovers too, and its presses stay out of the game', async ({
  harness: page,
}) => {
  await page.evaluate(fakePads);
  const seen = await page.evaluate(async () => {
    CSS.supports = () => false;
    const { querySelector } = document;
    document.querySelector = (selector) => querySelector.call(document, selector.replace('popover-open', 'unknown'));
    const dialog = document.body.appendChild(document.createElement('dialog'));
    dialog.innerHTML = '<input type="range" value="50"><br><button>OK</button>';
    dialog.lastChild.onclick = ({ target }) => (target.textContent = 'Done');
    const app = await kit.start(
      { actions: ['fire'] },
      { bindings: { fire: ['PadA', 'PadB'] }, views: [web.padMenus()] },
    );
    dialog.showModal();
    plug(0);
    const pressed = ['Right', 'Down', 'A', 'B', 'A'].map((name) => {
      push(0, name);
      app.advance(0);
      return kit.tick(app).pressed.length;
    });
    return [dialog.firstChild.value, dialog.textContent, dialog.open, pressed];
  });
  expect(seen).toEqual(['51', 'Done', false, [0, 0, 0, 0, 1]]);
});

test('a menu takes a fixed list of choices', async ({ harness: page }) => {
  await page.evaluate(async () => {
    const views = [web.menu({ choices: [{ text: 'Go', action: 'go' }] })];
    window.app = await kit.start({ size: { width: 320, height: 240 }, actions: ['go'] }, { views });
  });
  await page.getByText('Go').click();
  expect(await page.evaluate(() => kit.tick(app).pressed)).toEqual(['go']);
});

test('arrow keys move the focus, but a text field keeps left and right for its caret', async ({ harness: page }) => {
  await page.evaluate(() => {
    const row = kit.box(300, 90);
    row.innerHTML = '<button>Back</button><input value="ab" size="4"><br><button>Done</button>';
    row.onkeydown = web.followArrows;
    row.firstChild.focus();
  });
  for (const key of ['ArrowRight', 'End', 'ArrowLeft', 'x', 'ArrowDown']) await page.keyboard.press(key);
  await expect(page.getByRole('textbox')).toHaveValue('axb');
  await expect(button(page, 'Done')).toBeFocused();
});
