import { decodeReplay } from '@skitter/engine/replay';
import { expect, expectAccessible, openGame, PHONE, runUntil, test, toWindow } from '../support/test.ts';
import { downloadBy, GAME_PAGES, goldenBytes, momentOf, playFrames, storageOf } from './support.ts';

const { frames } = decodeReplay(goldenBytes('critters'));
const panelOf = (page) => page.getByRole('region', { name: 'Inspector' });
const buttonOf = (page, name) => panelOf(page).getByRole('button', { name, exact: true });
const clickCount = (page) => page.evaluate(() => skitter.app.recording.frames.filter(({ clicks }) => clicks).length);

async function inspect(page) {
  await page.keyboard.press('F2');
  await buttonOf(page, 'Details').click();
}

async function clickAt(page, point) {
  const { x, y } = await toWindow(page, point);
  await page.mouse.click(x, y);
}

for (const [device, settings] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(settings);
    test('it opens on every game without pausing it, clear of its middle and its buttons', async ({ page }) => {
      for (const id of GAME_PAGES) {
        await page.goto(`${id}/?debug`);
        await page.waitForFunction(() => window.skitter?.simulation.world.tick > 10);
        const covered = await panelOf(page).evaluate((panel) => {
          const box = panel.getBoundingClientRect();
          const meets = ({ x, y, width, height }) =>
            width && x < box.right && x + width > box.left && y < box.bottom && y + height > box.top;
          const { x, y, width, height } = skitter.app.field.getBoundingClientRect();
          const middle = { x: x + width / 4, y: y + height / 4, width: width / 2, height: height / 2 };
          const buttons = [...document.querySelectorAll('button,a,input,select')];
          const hidden = buttons.filter((button) => meets(button.getBoundingClientRect()));
          return [...(meets(middle) ? ['the middle'] : []), ...hidden.map(({ outerHTML }) => outerHTML)];
        });
        expect(covered, id).toEqual([]);
      }
    });
  });
}

test('clicks are the game’s unless it is paused or picking, and closing leaves nothing behind', async ({ page }) => {
  await openGame(page, 'critters/?seed=7');
  await page.evaluate(() => (skitter.app.speed = 0));
  await playFrames(page, frames.slice(0, 60));
  await inspect(page);
  const place = await page.evaluate(() => skitter.simulation.world.get(4, skitter.engine.Position));
  await buttonOf(page, 'Pick an entity').click();
  await clickAt(page, place);
  await expect(panelOf(page)).toContainText(/Entity 4.*Position x: [\d.]+, y: .*Radius value: 32/);
  await playFrames(page, [{}]);
  expect(await clickCount(page)).toBe(0);
  await clickAt(page, place);
  await playFrames(page, [{}]);
  expect(await clickCount(page)).toBe(1);

  await buttonOf(page, 'Pause').click();
  await clickAt(page, await page.evaluate(() => skitter.simulation.world.get(7, skitter.engine.Position)));
  await expect(panelOf(page)).toContainText('Entity 7');
  const { tick } = await momentOf(page);
  await buttonOf(page, 'Step').click();
  expect(await momentOf(page)).toMatchObject({ tick: tick + 1, live: true });
  expect(await clickCount(page)).toBe(1);
  await expectAccessible(page);

  await page.keyboard.press('F2');
  await expect(page.locator('.skitter-inspector, .skitter-shapes')).toHaveCount(0);
  expect(await page.evaluate(() => [skitter.simulation.afterSystem, skitter.app.paused])).toEqual([undefined, false]);
});

test('it shows state, events and times, rewinds, and plays on without keeping a score', async ({ page }) => {
  await openGame(page, 'critters/?seed=7');
  await page.evaluate(() => {
    skitter.app.speed = 0;
    skitter.app.restart({ seed: 7 });
  });
  await inspect(page);
  const panel = panelOf(page);
  await playFrames(page, frames.slice(0, 100));
  const past = await momentOf(page);
  await playFrames(page, frames.slice(100, 200));
  const present = await momentOf(page);
  for (const [tab, text] of [
    ['State', 'mode "playing"'],
    ['Systems', /ms a tick.*movement.*bounce/],
    ['Events', /\d+ critterRemoved .*roundStarted round: 1/],
  ]) {
    await buttonOf(page, tab).click();
    await expect(panel).toContainText(text);
  }

  await panel.getByRole('slider').fill('100');
  await expect.poll(() => momentOf(page)).toEqual({ ...past, live: false });
  await expect(panel).not.toContainText('critterRemoved');
  // Stepping in the past follows the recording.
  await panel.getByRole('slider').fill('199');
  await buttonOf(page, 'Step').click();
  expect(await momentOf(page)).toEqual({ ...present, live: false });

  await page.evaluate(() => localStorage.clear());
  await panel.getByRole('slider').fill('100');
  await buttonOf(page, 'Play').click();
  await playFrames(page, [{ clicks: [{ x: -99, y: -99 }] }, ...frames.slice(101, 700)]);
  const future = await momentOf(page);
  expect(future).toMatchObject({ tick: 700, live: false });
  expect(await page.evaluate(() => skitter.simulation.world.state.round)).toBeGreaterThan(1);
  expect(await storageOf(page)).toBe('{}');
  const saved = decodeReplay(await downloadBy(page, buttonOf(page, 'Save replay')));
  expect([saved.result.hash, saved.frames[100].clicks.length]).toEqual([future.hash, 1]);
});

test('an entity can be picked under the pause overlay', async ({ page }) => {
  await openGame(page, 'critters/?seed=7');
  await page.evaluate(() => (skitter.app.speed = 0));
  await playFrames(page, frames.slice(0, 60));
  await page.keyboard.press('KeyP');
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await page.keyboard.press('F2');
  await expect(panelOf(page)).toBeVisible();
  const { entity, ...place } = await page.evaluate(() => {
    const { world } = skitter.simulation;
    const { Position } = skitter.engine;
    const places = world.query(Position).map((entity) => ({ entity, ...world.get(entity, Position) }));
    return places.sort((a, b) => b.x - a.x)[0];
  });
  await clickAt(page, place);
  await expect(panelOf(page)).toContainText(`Entity ${entity}`);
});

test('it shows every player’s input, and lies over the game under CSS zoom', async ({ harness: page }) => {
  await page.evaluate(async () => {
    document.body.style.zoom = 1.5;
    const element = kit.box(400, 400, 'margin:60px');
    const rules = { size: { width: 400, height: 400 }, players: { min: 2, max: 4 }, actions: ['fire'] };
    const app = await kit.start(rules, { element });
    app.simulation.step({ players: [{}, { held: ['fire'] }] });
  });
  await inspect(page);
  await buttonOf(page, 'State').click();
  await panelOf(page).getByText('inputs[1]').click();
  await expect(panelOf(page)).toContainText(/inputs\[0\].*held: \[\].*inputs\[1\].*held \["fire"\]/);
  const [dock, field] = await Promise.all(
    ['.skitter-inspector', '.skitter-field'].map((name) => page.locator(name).boundingBox()),
  );
  expect(dock).toEqual(field);
});

test('it names a NaN and the system that wrote it, until a rewind undoes that', async ({ harness: page }) => {
  await page.evaluate(async () => {
    const { Position, Velocity, movement } = engine;
    function aim(world) {
      if (world.tick === 70) world.columns(Velocity).y[1] = 0 / 0;
    }
    const setup = (world) => world.spawn(Position(), Velocity());
    const rules = { size: { width: 500, height: 400 }, components: [Position, Velocity], setup };
    const app = await kit.start({ ...rules, systems: [movement, aim] });
    app.advance(3000);
  });
  await inspect(page);
  const alert = panelOf(page).getByRole('alert');
  await expect(alert).toHaveText('Velocity.y of entity 1 is NaN: the system aim wrote it at tick 70.');
  await panelOf(page).getByRole('slider').fill('69');
  await expect(alert).toBeHidden();
});

test('online it offers added delay in place of pausing, and views draw inside the source', async ({
  harness: page,
}) => {
  await page.evaluate(async () => {
    window.calls = [];
    const present = (draw) => [calls.push('before'), draw(), calls.push('after')];
    const attach = ({ runner, recording }) => {
      runner.source = { status: 'online', isRealTime: true, addedDelayMs: 0, recording, present, step() {} };
    };
    const views = [() => ({ draw: () => calls.push('view') })];
    await kit.start({ size: { width: 500, height: 400 } }, { views, online: { attach } });
  });
  await inspect(page);
  await expect(buttonOf(page, 'Pause').or(panelOf(page).getByRole('slider'))).toHaveCount(0);
  await panelOf(page).getByLabel('Added delay').selectOption('150');
  const seen = await page.evaluate(() => [skitter.app.runner.source.addedDelayMs, calls]);
  expect(seen).toEqual([150, ['before', 'view', 'after']]);
});

test('a game without Position has its entities listed', async ({ harness: page }) => {
  await page.evaluate(() => {
    const Need = engine.defineComponent('Need', { level: 'u8', after: 'ref' });
    const setup = (world) => world.spawn(Need({ level: 42, after: world.ref(world.spawn(Need())) }));
    const state = () => ({ name: '<b>Rex', bag: [{ item: 'bone' }] });
    const game = engine.defineGame({
      id: 'needs',
      size: { width: 200, height: 100 },
      components: [Need],
      state,
      setup,
    });
    return web.mount(game).ready;
  });
  await inspect(page);
  const panel = panelOf(page);
  await panel.getByLabel('Hit shapes').check();
  await buttonOf(page, 'Pause').click();
  await page.mouse.click(800, 400);
  await buttonOf(page, '2 Need').click();
  await expect(panel).toContainText('Need level: 42, after: → 1');
  await buttonOf(page, 'State').click();
  await panel.getByText('bag').click();
  await expect(panel).toContainText(/name "<b>Rex".*item: "bone"/);
  await expect(page.locator('.skitter-failure')).toHaveCount(0);
});

test('with 100,000 entities under a camera, it caps the shapes, picks exactly and changes no hash', async ({
  harness: page,
}) => {
  const place = await page.evaluate(async () => {
    const app = web.mount(games.swarm, { seed: 1, manual: true, options: { count: 100_000 } });
    await app.ready;
    app.step();
    const { x, y } = app.simulation.world.get(100_000, engine.Position);
    Object.assign(app.camera, { x: x - 40, y: y - 10, zoom: 3 });
    return { x, y };
  });
  await inspect(page);
  await panelOf(page).getByLabel('Hit shapes').check();
  await expect(panelOf(page)).toContainText('100,000 alive');
  await buttonOf(page, 'Pause').click();
  await page.evaluate(() => skitter.app.advance(0));
  await clickAt(page, place);
  await expect(panelOf(page)).toContainText(/Hit shapes \(first 1000\).*Entity 100000/);
  const { isMarked, hashes } = await page.evaluate((place) => {
    const { app } = skitter;
    app.advance(0);
    const { x, y } = app.toField(place);
    const radius = app.simulation.world.state.radius * app.scale() + 3;
    const canvas = document.querySelector('.skitter-shapes');
    const [red, green] = canvas.getContext('2d').getImageData(x + radius, y, 1, 1).data;
    const bare = engine.createSimulation(games.swarm, app.recording);
    for (let tick = 0; tick < 70; tick++) app.step();
    app.advance(0);
    for (const frame of app.recording.frames) bare.step(frame);
    return { isMarked: green > 200 && red < 50, hashes: [engine.hash(bare), engine.hash(app.simulation)] };
  }, place);
  expect(isMarked).toBe(true);
  expect(hashes[1]).toBe(hashes[0]);
});

test('an entity can be picked in a game that the page has turned', async ({ harness: page }) => {
  await page.evaluate(async () => {
    const { Position } = engine;
    const setup = (world) => [350, 50].map((x) => world.spawn(Position({ x, y: 250 })));
    const element = kit.box(400, 300, 'position:fixed;left:0;top:0;rotate:180deg');
    window.app = await kit.start({ size: { width: 400, height: 300 }, components: [Position], setup }, { element });
    app.paused = true;
  });
  await page.keyboard.press('F2');
  await buttonOf(page, 'Pick an entity').waitFor();
  await page.mouse.click(350, 50);
  await expect(page.getByRole('list', { name: 'Entity 2' })).toBeVisible();
});

const begun = [{ pressed: ['start'] }, ...Array(9).fill({})];
for (const [id, endMode, run] of [
  ['critters', 'lost', frames],
  ['moles', 'over', begun],
  ['dodger', 'over', begun],
  ['pet', 'dead', begun],
  ['stampede', 'lost', [...begun, ...Array(2000).fill({ pressed: ['pick1'] })]],
]) {
  test(`the result of a rewound game of ${id} says that it does not count`, async ({ page }) => {
    await openGame(page, `${id}/?seed=7`);
    await page.evaluate(() => (skitter.app.speed = 0));
    await playFrames(page, run.slice(0, 10));
    await inspect(page);
    await buttonOf(page, 'Step back').click();
    await page.keyboard.press('F2');
    await expect(panelOf(page)).toBeHidden();
    await playFrames(page, run.slice(9));
    await runUntil(page, endMode, 2);
    await expect(page.getByText('This run was rewound, so it does not count').first()).toBeVisible();
  });
}
