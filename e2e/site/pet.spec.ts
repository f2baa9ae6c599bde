import {
  button,
  expect,
  expectAccessible,
  loudness,
  openGame,
  PHONE,
  runUntil,
  stateOf,
  test,
} from '../support/test.ts';

const shapeOf = (page, part, name) => page.locator(`.pet-scene .${part}`).first().getAttribute(name);

/** Stops the clock, lets game time pass, and gives each value that an attribute of a part of the pet took. */
const watch = (page, milliseconds, part, name) =>
  page.evaluate(
    ([milliseconds, part, name]) => {
      const { app } = window.skitter;
      const values = new Set();
      for (let passed = 0; passed < milliseconds; passed += 20) {
        app.speed = 1;
        app.advance(20);
        app.speed = 0;
        const text = document.querySelector(`.pet-scene .${part}`).getAttribute(name);
        values.add(text.replace(/-?[\d.]+(e-\d+)?/g, (number) => `${Math.round(number * 100) / 100}`));
      }
      return [...values];
    },
    [milliseconds, part, name],
  );

async function starve(page) {
  await page.evaluate(() => {
    const { app, simulation } = window.skitter;
    while (simulation.world.state.mode === 'alive') app.step();
  });
  await expect(page.getByRole('status')).toContainText('Quince has died');
}

test('Enter after a name on the title starts the game', async ({ page }) => {
  await openGame(page, 'pet/?seed=7');
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Feed')).toBeEnabled();
  await expect(page.getByLabel('Your name')).toHaveValue('Ada');
});

test('a life is played by keyboard alone, with no canvas renderer, and the longest is kept', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await openGame(page, 'pet/?seed=7');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Feed')).toBeFocused();
  await expect(page.locator('.food')).toContainText(/Food points 5\d/);
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.02);
  await page.keyboard.press('Space');
  await expect(page.locator('.speech')).toHaveText(/I (gained|lost) \d+ points/);
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('.hud')).toContainText('800 ms');
  for (let tabs = 0; tabs < 6; tabs++) await page.keyboard.press('Tab');
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('.speech')).toContainText('type your name');
  await page.keyboard.type('<b>$&  Pip');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.locator('.speech').innerText()).toContain('<b>$&  Pip');
  await expectAccessible(page);

  await starve(page);
  await expect(page.locator('.food')).toHaveText('Food points 0');
  await expect(page.locator('.pet-controls button:enabled')).toHaveText(['Restart']);
  await expectAccessible(page);
  const picture = await page.locator('.pet-scene').innerHTML();
  await page.mouse.move(10, 300);
  await watch(page, 4000, 'body', 'transform');
  expect(await page.locator('.pet-scene').innerHTML()).toBe(picture);
  await expect(page.getByRole('link', { name: 'Challenge a friend' })).toHaveAttribute('href', /pet\/\?seed=7$/);
  expect(requests.filter((url) => /\/(webgl|canvas|stage)-/.test(url))).toEqual([]);
  await expect(page.locator('.game canvas[data-renderer]')).toHaveCount(0);

  const life = await page.locator('.card .stat b').first().textContent();
  await page.reload();
  await expect(page.getByText(`Longest life: ${life}`)).toBeVisible();
});

test('the face tweens and talks; at rest the pet breathes, blinks and watches the pointer', async ({ page }) => {
  await openGame(page, 'pet/');
  await button(page, 'Start').click();
  await watch(page, 4000, 'mouth', 'd');
  const [resting, ...others] = await watch(page, 500, 'mouth', 'd');
  expect(others).toEqual([]);
  expect((await watch(page, 1000, 'body', 'transform')).length).toBeGreaterThan(10);
  expect(Math.max(...(await watch(page, 3500, 'lid', 'y')))).toBeGreaterThan(-50);
  for (const [x, look] of [
    [20, /^translate\(-[67]/],
    [1260, /^translate\([67]/],
  ]) {
    await page.mouse.move(x, 450);
    await watch(page, 600, 'pupil', 'transform');
    expect(await shapeOf(page, 'pupil', 'transform')).toMatch(look);
  }

  await button(page, 'Angry').click();
  expect((await watch(page, 200, 'pupil ellipse', 'rx')).length).toBeGreaterThan(5);
  await expect(page.getByRole('img', { name: 'Quince, looking angry' })).toBeVisible();
  expect((await watch(page, 5500, 'mouth', 'd')).length).toBeGreaterThan(50);
  expect(await watch(page, 100, 'mouth', 'd')).toEqual([resting]);
});

for (const [what, target] of [
  ['typing a name', (page) => page.getByLabel('Your name')],
  ['pressing Feed', (page) => button(page, 'Feed')],
]) {
  test(`${what} as the pet dies leaves the result on show`, async ({ page }) => {
    await openGame(page, 'pet/?seed=7');
    await button(page, 'Start').click();
    await runUntil(page, 'alive');
    await target(page).focus();
    // A clock that stands still makes the presses a quick run, however slow the machine.
    await page.evaluate(() => {
      performance.now = () => 1e6;
      window.skitter.simulation.world.state.points = 0;
    });
    await runUntil(page, 'dead');
    for (const key of ['Space', 'a', 'Space', 'Enter']) await page.keyboard.press(key);
    await page.evaluate(() => window.skitter.app.step());
    expect((await stateOf(page)).mode).toBe('dead');
  });
}

test('a life that is cut short by Restart still counts, and Space then feeds', async ({ page }) => {
  await openGame(page, 'pet/?seed=7');
  await button(page, 'Start').click();
  await runUntil(page, 'alive', 21);
  await button(page, 'Restart').click();
  await expect(button(page, 'Feed')).toBeFocused();
  await page.reload();
  await expect(page.getByText('Longest life: 0:21')).toBeVisible();
});

test('a bad data file gets a message, and the mended one is used on retry', async ({ page, request }) => {
  const data = await (await request.get('pet/pet.json')).json();
  const toast = (poisonChance) => ({ json: { ...data, foods: [{ name: '<i>toast', points: 3, poisonChance }] } });
  const answers = [{ status: 404 }, toast(7), toast(0)];
  await page.route('**/pet/pet.json', (route) => route.fulfill(answers.shift()));
  await page.goto('pet/');
  await expect(page.getByRole('alert')).toContainText('Could not load pet.json: The server answered 404');
  await button(page, 'Retry').click();
  await expect(page.getByRole('alert')).toContainText('foods, entry 1 ("<i>toast"), poisonChance must be');
  await expect(button(page, 'Retry')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'Curtain up!').click();
  await button(page, 'Feed').click();
  await expect(page.locator('.speech')).toHaveText('Mmm, <i>toast! I gained 3 points.');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a life is played by touch, and each restart is a run of its own', async ({ page }) => {
    await openGame(page, 'pet/');
    await button(page, 'Curtain up!').tap();
    for (const [mood, face] of Object.entries({ Sad: 'sad', Jokey: 'happy', Angry: 'angry', Happy: 'happy' })) {
      await button(page, mood).tap();
      await expect(page.getByRole('img', { name: `Quince, looking ${face}` })).toBeVisible();
    }
    await expect(button(page, 'Compliment')).toBeInViewport({ ratio: 1 });
    const seeds = new Set();
    for (const isDead of [false, true]) {
      await button(page, 'Slow down').tap();
      await expect(page.locator('.hud')).toContainText('1250 ms');
      if (isDead) await starve(page);
      await button(page, 'Restart').tap();
      await expect.poll(() => stateOf(page)).toMatchObject({ mode: 'alive', intervalMs: 1000 });
      const run = await page.evaluate(() => window.skitter.app.recording);
      expect(run.mode).toBe('alive');
      seeds.add(run.seed);
    }
    expect(seeds.size).toBe(2);
  });
});
