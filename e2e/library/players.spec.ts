import { fakePads } from '../support/pads.ts';
import { expect, test } from '../support/test.ts';

/** Mounts a game for `min` to three. `next()` runs a frame and a tick, and gives what each seat holds, or null if it is empty. */
const start = async ([min, withMenus]) => {
  const rules = {
    size: { width: 400, height: 200 },
    players: { min, max: 3 },
    actions: ['up', 'fire', 'start', 'leave'],
    axes: ['lean'],
    commands: { pick: { item: 0 } },
  };
  window.mayJoin = true;
  const bindings = web.localPlayers({
    keys: [
      { up: ['KeyW'], fire: ['Space', 'Mouse0'], leave: ['KeyQ'] },
      { up: ['ArrowUp'], fire: ['Enter'] },
    ],
    pad: { fire: ['PadA'], leave: ['PadBack'], lean: ['LeftStickX'] },
    shared: { start: ['KeyP'] },
    leave: 'leave',
    canJoin: () => mayJoin,
  });
  const choices = () => [0, 1, 2].map((item) => ({ text: `${item}`, command: { type: 'pick', item } }));
  const views = withMenus ? ['top left', 'top right'].map((at, player) => web.menu({ choices, at, player })) : [];
  window.app = await kit.start(rules, { bindings, views });
  window.next = () => {
    app.advance(0);
    app.step();
    const { inputs, players } = app.simulation.world;
    const describe = ({ held, commands }) => `${[...held, ...commands.map(({ item }) => item)]}`;
    return inputs.map((input, seat) => (players.includes(seat) ? describe(input) : null));
  };
};
const next = (page) => page.evaluate(() => next());

test('each half of a keyboard is its own player, whichever presses first, and the run replays', async ({
  harness: page,
}) => {
  await page.evaluate(start, [2]);
  await page.keyboard.press('p');
  await page.keyboard.down('ArrowUp');
  expect(await next(page)).toEqual(['start', 'up', null]);
  await page.mouse.click(30, 20);
  await page.evaluate(() => app.input.player(1).send({ type: 'pick', item: 7 }));
  expect(await next(page)).toEqual(['fire', 'up,7', null]);
  const seen = await page.evaluate(() => {
    const { world, step } = engine.createSimulation(app.simulation.game);
    for (const frame of app.recording.frames) step(frame);
    return [world.inputs, app.simulation.world.inputs];
  });
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0].map(({ clicks }) => clicks.length)).toEqual([1, 0, 0]);
});

test('one player can use either half, and others join with a press that does nothing else, and leave', async ({
  harness: page,
}) => {
  await page.evaluate(start, [1]);
  await page.keyboard.press('Enter');
  expect(await next(page)).toEqual(['fire', null, null]);
  await page.evaluate(() => (mayJoin = false));
  await page.keyboard.press('Space');
  expect(await next(page)).toEqual(['', null, null]);
  await page.evaluate(() => (mayJoin = true));
  await page.keyboard.press('Space');
  expect(await next(page)).toEqual(['', '', null]);
  await page.evaluate(() => app.restart());
  await next(page);
  await page.keyboard.down('w');
  expect(await next(page), 'after a restart').toEqual(['', 'up', null]);
  await page.keyboard.press('q');
  expect(await next(page)).toEqual(['', null, null]);
  expect(await next(page)).toEqual(['', null, null]);
});

test('a pad joins by a button, and keeps its player when it is plugged in again at another index', async ({
  harness: page,
}) => {
  await page.evaluate(fakePads);
  await page.evaluate(start, [1]);
  const seen = await page.evaluate(() =>
    [
      () => [plug(0), plug(1), plug(2), push(1, 'A')],
      () => (pads[0].axes = [1, 0]),
      () => push(0, 'A'),
      () => {},
      () => (pads[1] = null),
      () => [push(0), plug(3), push(3, 'A')],
      () => push(2, 'X'),
    ].map((change) => [change(), next()][1]),
  );
  expect(seen).toEqual([
    ['fire', null, null],
    ['fire', null, null],
    ['fire', '', null],
    ['fire', 'fire', null],
    ['', 'fire', null],
    ['fire', '', null],
    ['fire', '', ''],
  ]);
  expect(await page.evaluate(() => [app.input.pads, app.simulation.world.inputs[1].axes.lean])).toEqual([[3, 0, 2], 1]);
  await expect(page.getByRole('alert')).toHaveText(/Player 1's gamepad is unplugged/);
});

test('whatever the devices do, no input comes from an empty seat, and nothing stays held', async ({
  harness: page,
}) => {
  await page.evaluate(fakePads);
  await page.evaluate(start, [1]);
  const { counts, last } = await page.evaluate(() => {
    const random = engine.createRandom(5);
    const codes = ['KeyW', 'Space', 'KeyQ', 'ArrowUp', 'Enter', 'KeyP'];
    const key = (type, code) => app.field.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    const moves = [
      () => key(random.pick(['keydown', 'keyup']), random.pick(codes)),
      (index) => (pads[index] ? pads.splice(index, 1, null) : plug(index)),
      (index) => pads[index] && push(index, random.pick(['A', 'Back', 'Back', 'none'])),
      (index) => index < 3 && random.next() < 0.05 && app.input.player(index).press('fire'),
      () => (mayJoin = random.next() < 0.7),
    ];
    const counts = new Set();
    for (let step = 0; step < 1500; step++) {
      for (let move = random.int(0, 3); move > 0; move--) random.pick(moves)(random.int(0, 3));
      counts.add(next().filter((seat) => seat !== null).length);
    }
    pads.fill(null);
    for (const code of codes) key('keyup', code);
    return { counts: [...counts].sort(), last: [next(), next()][1].join('') };
  });
  await expect(page.locator('.skitter-failure')).toHaveCount(0);
  expect([counts, last]).toEqual([[1, 2, 3], '']);
});

test('merged, every device serves one player', async ({ harness: page }) => {
  await page.evaluate(fakePads);
  await page.evaluate(start, [2]);
  const take = () => page.evaluate(() => [app.advance(0), app.input.take(app.toWorld, true)][1]);
  await take();
  for (const key of ['w', 'ArrowUp']) await page.keyboard.down(key);
  await page.evaluate(() => [plug(2, { axes: [-1, 0] }), push(2, 'A')]);
  expect(await take()).toEqual({ pressed: ['up', 'fire'], held: ['up', 'fire'], axes: { lean: -1 } });
});

test('two players work their own menus at once', async ({ harness: page }) => {
  await page.evaluate(start, [2, true]);
  for (const key of ['ArrowUp', 'w', 'w', 'Space', 'Enter']) await page.keyboard.press(key);
  expect(await next(page)).toEqual(['1', '2', null]);
});

test('bindings that cannot work are refused by name', async ({ harness: page }) => {
  const mount = (players, options) =>
    page.evaluate(
      ([players, options]) => kit.start({ players, actions: ['up'] }, { bindings: web.localPlayers(options) }),
      [players, options],
    );
  const two = { min: 2, max: 2 };
  await expect(mount(undefined, {})).rejects.toThrow(/declare players/);
  await expect(mount(two, { keys: [{ up: ['KeyW'] }, { up: ['KeyW'] }] })).rejects.toThrow(/KeyW is bound for two/);
  await expect(mount(two, { keys: [{ up: ['PadA'] }] })).rejects.toThrow(/bind it in "pad"/);
  await expect(mount(two, { pad: { jump: ['PadA'] } })).rejects.toThrow(/"jump" has a binding/);
});

test('online, a device works only the menu of its own player', async ({ harness: page }) => {
  await page.evaluate(start, [2, true]);
  await page.evaluate(() => {
    app.input.onlinePlayer = 1;
    app.runner.source = { status: 'online', recording: app.recording, step() {} };
    app.input.take(app.toWorld, true);
    app.advance(0);
  });
  await expect(page.locator('.skitter-top-left [inert]')).toHaveCount(1);
  for (const key of ['w', 'Space']) await page.keyboard.press(key);
  const frame = await page.evaluate(() => app.input.take(app.toWorld, true));
  expect(frame).toEqual({ commands: [{ type: 'pick', item: 2 }] });
});
