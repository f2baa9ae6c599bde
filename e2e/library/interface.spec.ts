import { expect, test } from '../support/test.ts';

test('a button shows when asked, keeps its click, gives the keys back and reports a failure', async ({ harness }) => {
  await harness.evaluate(async () => {
    const fail = () => Promise.reject(new Error('No network'));
    window.app = await kit.start(
      { size: { width: 320, height: 240 }, actions: ['fire'] },
      { bindings: { fire: ['Space', 'Mouse0'] }, views: [web.button('Watch', fail, { when: ({ tick }) => tick > 0 })] },
    );
  });
  const button = harness.getByRole('button', { name: 'Watch' });
  const pressed = () => harness.evaluate(() => kit.tick(app).pressed);
  await expect(button).toBeHidden();
  await harness.evaluate(() => app.advance(50));
  await button.click();
  await expect(harness.getByText('No network')).toBeVisible();
  expect(await pressed()).toEqual([]);
  await harness.keyboard.press('Space');
  expect(await pressed()).toEqual(['fire']);
});

test('buttons and touch controls hide during a replay, and come back', async ({ harness }) => {
  await harness.evaluate(async () => {
    const views = [web.button('Again', () => {}), web.touchControls({ buttons: { fire: 'Fire' } })];
    window.app = await kit.start({ size: { width: 320, height: 240 }, actions: ['fire'] }, { views });
    dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' }));
  });
  for (const isReplay of [false, true, false]) {
    await harness.evaluate((isReplay) => {
      window.live ??= app.runner.source;
      app.runner.source = isReplay ? { status: 'replaying', recording: app.recording, step() {} } : live;
      app.advance(20);
    }, isReplay);
    await expect(harness.getByRole('button')).toHaveCount(isReplay ? 0 : 2);
  }
});

test('a page can size its labels', async ({ harness }) => {
  await harness.evaluate(() =>
    kit.start({ size: { width: 300, height: 200 } }, { views: [web.label(() => 'Hi')] }).then(() => {}),
  );
  await expect(harness.getByText('Hi')).toHaveCSS('font-size', '12px');
  await harness.evaluate(() => document.body.style.setProperty('--skitter-label-size', '10cqmin'));
  await expect(harness.getByText('Hi')).toHaveCSS('font-size', '20px');
});

test('an aimed burst stays within its fan', async ({ harness }) => {
  const angles = await harness.evaluate(async () => {
    const burst = { art: 'dot', x: 100, y: 100, count: 40, radians: Math.PI / 2, spreadRadians: 1 };
    const sparks = web.particles({ dot: kit.solid('#fff', 2) }, { popped: () => ({ ...burst, scale: [1, 1] }) });
    const systems = [(world) => world.tick === 1 && world.emit('popped')];
    const rules = { size: { width: 200, height: 200 }, events: { popped: {} }, systems };
    const app = await kit.start(rules, { views: [web.stage([sparks], { renderer: 'canvas' })] });
    for (let frame = 0; frame < 15; frame++) app.advance(20);
    const { data, width } = kit.shot(app);
    const lit = [...Array(data.length / 4).keys()].filter((at) => data[at * 4] > 32);
    return lit.map((at) => Math.atan2(Math.floor(at / width) - 100, (at % width) - 100) - Math.PI / 2);
  });
  expect(Math.min(...angles)).toBeCloseTo(-0.5, 0.5);
  expect(Math.max(...angles)).toBeCloseTo(0.5, 0.5);
});

test('only a store of a number does without parse, and it takes only numbers', async ({ harness }) => {
  const create = (initial) =>
    harness.evaluate((initial) => {
      window.best = web.createStore({ key: 'best', title: 'your best score', initial });
    }, initial);
  await expect(create([])).rejects.toThrow('The store "best" needs a parse function');
  await create(0);
  await harness.evaluate(() => best.update(() => 70));
  await expect(harness.evaluate(() => best.update(() => Number.NaN))).rejects.toThrow('not a number');
  await create(0);
  expect(await harness.evaluate(() => best.read())).toBe(70);
});

test('labels and buttons at one place stack, and are large enough in a small field', async ({ harness }) => {
  await harness.evaluate(async () => {
    const at = { at: 'bottom' };
    const views = [
      web.label(() => 'One', at),
      web.label(() => 'Two', at),
      web.button('A', () => {}),
      web.button('B', () => {}),
    ];
    await kit.start({ size: { width: 160, height: 140 } }, { views });
  });
  await expect(harness.getByText('One')).toHaveCSS('font-size', '12px');
  let bottom = 0;
  for (const text of ['One', 'Two', 'A', 'B']) {
    const { y, width, height } = await harness.getByText(text, { exact: true }).boundingBox();
    expect(y).toBeGreaterThanOrEqual(bottom);
    if (text.length === 1) expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    bottom = y + height;
  }
  expect(bottom).toBeLessThan(140);
});

test('a panel is filled only when its data changes, and its text stays text', async ({ harness }) => {
  const seen = await harness.evaluate(async () => {
    const element = kit.box(50, 20);
    const shown = [];
    const show = (data) => shown.push(data) && `<b>${data}`;
    const app = await kit.start({}, { views: [web.panel(element, ({ tick }) => tick >> 2, show)] });
    for (let frame = 0; frame < 9; frame++) app.advance(17);
    const text = element.textContent;
    app.dispose();
    return [shown, text, element.textContent];
  });
  expect(seen).toEqual([[0, 1, 2], '<b>2', '']);
});

test('a notice shows in a game that is fullscreen', async ({ harness }) => {
  await harness.evaluate(async () => {
    const app = await kit.start({});
    await app.field.requestFullscreen();
    web.notify('Not saved');
  });
  await expect(harness.locator(':fullscreen').getByRole('alert')).toHaveText('Not saved');
});
