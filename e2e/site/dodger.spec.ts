import {
  expect,
  expectAccessible,
  loudness,
  openGame,
  PHONE,
  pressAction,
  restHands,
  stateOf,
  test,
} from '../support/test.ts';

/** Stops the clock, then runs and draws turns: a number of them, or until the state has a value. */
const run = (page, until = 1) =>
  page.evaluate((until) => {
    const { app, simulation } = window.skitter;
    const isDone = (turns) =>
      typeof until === 'number'
        ? turns === until
        : Object.entries(until).every(([name, value]) => simulation.world.state[name] === value);
    app.speed = 0;
    app.advance(0);
    for (let turns = 0; !isDone(turns); turns++) {
      if (turns > 3000) throw new Error(`The game never reached ${JSON.stringify(until)}.`);
      app.step();
      if (typeof until === 'number') app.advance(0);
    }
    app.advance(0);
  }, until);

const placeOf = (page) =>
  page.evaluate(() => {
    const { engine, simulation } = window.skitter;
    return Object.values(simulation.world.get(simulation.world.state.player, engine.Position));
  });

async function die(page) {
  await run(page, { mode: 'over' });
  await run(page, 8);
  return (await stateOf(page)).seconds;
}

test('a game is played by keyboard alone, to music, and its score is kept', async ({ page }) => {
  await openGame(page, 'dodger/?seed=7');
  await expectAccessible(page);
  await page.keyboard.press('3');
  await expect(page.getByRole('status')).toContainText('hard');
  await page.keyboard.press('e');
  await expect(page.locator('.banner')).toHaveText(/[123]/);
  await run(page, { mode: 'playing' });
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.05);
  for (const key of ['w', 'w', 'a', 's', 'd', 'ArrowRight']) await page.keyboard.press(key);
  await run(page, 6);
  expect(await placeOf(page)).toEqual([21, 9]);

  await run(page, { safeTurns: 5 });
  await expect(page.getByRole('img', { name: 'Hearts: 2' })).toBeVisible();
  await run(page, 4);
  await expect(page.getByText("You've been hit!!")).toBeVisible();
  await run(page);
  await expect(page.getByText("You've been hit!!")).toBeHidden();

  const seconds = await die(page);
  await expect(page.getByRole('status')).toHaveText(`Game over You survived ${seconds} seconds on hard. A new record!`);
  await expect(page.getByRole('link', { name: 'Challenge a friend' })).toHaveAttribute(
    'href',
    /\?difficulty=hard&seed=7$/,
  );
  await expectAccessible(page);

  // The next game is a run of its own, which starts from the same difficulty.
  await restHands(page);
  await page.keyboard.press('e');
  await run(page);
  await expect(page.getByRole('button', { pressed: true })).toHaveText(`[3] hard top ${seconds}`);
  expect(await page.evaluate(() => window.skitter.app.recording)).toMatchObject({
    options: { difficulty: 'hard' },
    frames: [],
  });
  await page.reload();
  await expect(page.getByRole('button', { name: `[3] hard top ${seconds}` })).toBeVisible();
});

test('E during the burst leaves the result on show', async ({ page }) => {
  await openGame(page, 'dodger/?seed=7&difficulty=hard');
  await page.keyboard.press('e');
  await run(page, { mode: 'over' });
  await page.keyboard.press('e');
  await run(page, 8);
  await expect(page.getByRole('status')).toContainText('You survived');
});

test('bullets that brush past make a streak, which a hit ends', async ({ page }) => {
  await openGame(page, 'dodger/?seed=7');
  await pressAction(page, 'start');
  await run(page, { mode: 'playing' });
  const shoot = (...rows) =>
    page.evaluate((rows) => {
      const {
        engine,
        simulation: { world, game },
      } = window.skitter;
      const Bullet = game.components.find(({ name }) => name === 'Bullet');
      for (const y of rows)
        world.spawn(engine.Position({ x: 18, y }), engine.Box({ width: 1, height: 1 }), Bullet({ dx: 1 }));
    }, rows);
  await shoot(9, 11, 11, 12);
  await run(page, 4);
  await expect(page.locator('.streak')).toHaveText('3 near misses');
  await shoot(10);
  await run(page, 2);
  await expect(page.locator('.streak')).toBeHidden();
});

test('every score is kept, and the board shows the top ten', async ({ page }) => {
  await openGame(page, 'dodger/?difficulty=hard');
  const all = [];
  for (let game = 0; game < 11; game++) {
    await pressAction(page, 'start');
    await run(page, { mode: 'over' });
    all.push((await stateOf(page)).seconds);
    await pressAction(page, 'start');
    await run(page);
  }
  all.sort((a, b) => b - a);
  await page.getByRole('button', { name: 'Top ten' }).press('Enter');
  const rowsOf = (difficulty) => page.getByRole('list', { name: `Top ten on ${difficulty}` }).getByRole('listitem');
  await expect(rowsOf('hard')).toHaveText(all.slice(0, 10).map((seconds) => `${seconds} s`));
  await expect(rowsOf('easy')).toHaveText(Array(10).fill('-'));
  await expectAccessible(page);
  expect(await page.evaluate(() => localStorage['skitter.dodger.scores'])).toContain(JSON.stringify(all));
});

test('Watch shows the last game alone, on its difficulty, and adds no score', async ({ page }) => {
  await openGame(page, 'dodger/?seed=7');
  await page.keyboard.press('3');
  for (const mode of ['over', 'title', 'playing']) {
    await pressAction(page, 'start');
    await run(page, { mode });
  }
  const seconds = await die(page);
  const readScores = () => page.evaluate(() => localStorage['skitter.dodger.scores']);
  const scores = await readScores();
  await page.getByRole('button', { name: 'Watch' }).click();
  await page.waitForFunction(() => window.skitter.app.status === 'replaying');
  await run(page, { mode: 'over' });
  expect(await stateOf(page)).toMatchObject({ difficulty: 'hard', seconds });
  expect(await page.evaluate(() => window.skitter.simulation.world.tick)).toBeLessThan((seconds + 5) * 10);
  expect(await readScores()).toBe(scores);
});

test('a gamepad chooses, starts and moves', async ({ page }) => {
  await page.addInitScript(() => {
    window.pad = { connected: true, buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => [window.pad];
  });
  await openGame(page, 'dodger/?seed=7');
  const setPad = (parts) =>
    page.evaluate((parts) => Object.assign(window.pad, { buttons: [], axes: [] }, parts), parts);
  await setPad({ axes: [1, 0] });
  await run(page);
  await setPad({ buttons: [{ pressed: true }] });
  await run(page, { mode: 'playing', difficulty: 'medium' });
  await setPad({ axes: [0, -1] });
  await run(page, 3);
  expect(await placeOf(page)).toEqual([20, 7]);
});

for (const [way, viewport] of [
  ['upright', PHONE.viewport],
  ['sideways', { width: 800, height: 370 }],
]) {
  test.describe(`on a phone, ${way}`, () => {
    test.use({ ...PHONE, viewport });
    test('the map fills the screen, and a drag, the stick and a key move the way they point', async ({ page }) => {
      await openGame(page, 'dodger/?seed=7');
      await page.getByRole('button', { name: 'medium' }).tap();
      await page.getByRole('button', { name: 'Start' }).tap();
      await run(page, { mode: 'playing', difficulty: 'medium' });
      const device = await page.context().newCDPSession(page);
      const touch = async (type, ...touchPoints) => {
        await device.send('Input.dispatchTouchEvent', { type, touchPoints });
        await page.evaluate(() => new Promise(requestAnimationFrame));
      };
      // Cells right and down from the middle of the map, as the player sees them.
      const seenPlace = () =>
        page.evaluate(() => {
          const {
            app,
            engine,
            simulation: { world },
          } = window.skitter;
          const [now, middle] = [world.get(world.state.player, engine.Position), { x: 20, y: 10 }].map(app.toField);
          return ['x', 'y'].map((axis) => Math.round((now[axis] - middle[axis]) / app.scale()) + 0);
        });
      const cell = await page.evaluate(() => window.skitter.app.scale());
      expect(cell).toBeGreaterThan(14);
      const start = { x: viewport.width - 100, y: viewport.height - 100 };
      await touch('touchStart', start);
      await touch('touchMove', { x: start.x + 3 * cell, y: start.y - 2 * cell });
      await run(page, 7);
      expect(await seenPlace()).toEqual([3, -2]);
      // A quick swipe makes one step, and the lifted finger owes no more.
      await touch('touchMove', { x: start.x - 9 * cell, y: start.y - 2 * cell });
      await touch('touchEnd');
      await run(page, 5);
      expect(await seenPlace()).toEqual([2, -2]);

      const stick = await page.locator('.skitter-stick').boundingBox();
      await touch('touchStart', { x: stick.x + 15, y: stick.y + stick.height / 2 });
      await run(page, 2);
      await touch('touchEnd');
      await run(page, 2);
      expect(await seenPlace()).toEqual([0, -2]);
      await page.keyboard.press('ArrowDown');
      await run(page);
      expect(await seenPlace()).toEqual([0, -1]);

      const barHeight = () => page.locator('.bar').evaluate((bar) => bar.offsetHeight);
      const heightBefore = await barHeight();
      await page.evaluate(() => Object.assign(window.skitter.simulation.world.state, { hearts: 9 }));
      await run(page);
      expect(await barHeight()).toBe(heightBefore);

      await die(page);
      await expect(page.getByRole('link', { name: 'Challenge a friend' })).toBeInViewport({ ratio: 1 });
      await page.getByRole('button', { name: 'Menu' }).tap();
      await run(page, { mode: 'title' });
      await expect(page.getByRole('button', { name: 'Start' })).toBeInViewport();
    });
  });
}

test('the game plays on when its sound, gamepad or inspector code cannot be downloaded', async ({ page }) => {
  const refused = [];
  await page.route(/\/(player|extra-devices|inspector)-[^/]*\.js$/, (route) => {
    refused.push(route.request().url());
    return route.abort();
  });
  await page.goto('dodger/?debug');
  await expect.poll(() => refused.length).toBeGreaterThanOrEqual(3);
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.locator('.hud')).toContainText(/Time [1-9]/);
  await expect(page.locator('.skitter-failure')).toHaveCount(0);
});
