import { expect, test } from '../support/firefox.ts';

/** Mounts a game of 200 by 100 at the top left, at its own size. */
const start = async () => {
  const { Position, Radius, Layer, Kind } = engine;
  const rules = {
    size: { width: 200, height: 100 },
    components: [Position, Radius, Layer, Kind],
    actions: ['dig', 'place'],
    state: () => ({ clicks: [] }),
    setup(world) {
      for (const [kind, layer] of [1, 1, 0].entries())
        world.spawn(Position({ x: 150, y: 50 }), Radius({ value: 10 }), Layer({ value: layer }), Kind({ value: kind }));
    },
    systems: [({ state, input, tick }) => state.clicks.push(...input.clicks.map(({ x, y }) => [tick, x, y]))],
  };
  const art = ['#f00', '#0f0', '#00f'].map((color) => kit.solid(color, 20));
  const views = [web.stage([web.sprites(art)], { renderer: 'canvas' })];
  window.app = await kit.start(rules, { bindings: { dig: ['Mouse0'], place: ['Mouse2'] }, views });
};
const next = (page) => page.evaluate(() => kit.tick(app));

async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  return async (type, ...touchPoints) => {
    await devtools.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
    await page.evaluate(() => kit.frames(1));
  };
}

test('each click reaches one tick, in order, at its own place, and finds the topmost sprite', async ({
  harness: page,
}) => {
  await page.evaluate(start);
  await page.mouse.click(10, 20);
  await page.mouse.click(30, 40);
  await page.mouse.move(70, 80);
  const clicks = await page.evaluate(() => {
    for (const milliseconds of [1, 50, 50]) app.advance(milliseconds);
    return app.simulation.world.state.clicks;
  });
  expect(clicks).toEqual([
    [1, 10, 20],
    [1, 30, 40],
  ]);

  await page.evaluate(() => (app.camera.x += 25));
  expect((await next(page)).pointer).toEqual({ x: 95, y: 80 });

  await page.mouse.click(125, 50);
  expect((await next(page)).clicks[0].targets).toEqual([2, 1, 3]);
  expect(await page.evaluate(() => app.advance(0) ?? kit.colorAt(kit.shot(app), 125, 50))).toEqual([0, 255, 0]);

  await page.evaluate(() => {
    const button = app.field.appendChild(document.createElement('button'));
    button.style.cssText = 'position:absolute;inset:0;width:100%';
    button.onclick = () => button.remove();
  });
  await page.mouse.click(125, 50);
  expect(await next(page)).toMatchObject({ clicks: [], pressed: [] });
  await expect(page.getByRole('button')).toHaveCount(0);

  await page.evaluate(() => (app.paused = true));
  await page.mouse.click(125, 50);
  await page.evaluate(() => app.advance(17));
  await page.evaluate(() => (app.paused = false));
  expect(await next(page)).toMatchObject({ clicks: [], pressed: [] });
});

test('buttons and fingers are independent, and a press always ends', async ({ harness: page }) => {
  await page.evaluate(start);
  await page.mouse.move(20, 20);
  await page.mouse.down();
  await page.mouse.down({ button: 'right' });
  expect(await next(page)).toMatchObject({ held: ['dig', 'place'], clicks: [{ button: 0 }, { button: 2 }] });
  await page.mouse.up();
  expect(await next(page)).toMatchObject({ held: ['place'], clicks: [] });
  await page.mouse.move(-50, 2000);
  await page.mouse.up({ button: 'right' });
  expect(await next(page)).toMatchObject({ held: [], pointer: null });

  await page.mouse.move(20, 20);
  await page.mouse.down();
  await page.evaluate(() => document.body.setPointerCapture(1));
  await page.mouse.move(500, 500);
  await page.mouse.up();
  await next(page);
  expect.soft((await next(page)).held, 'the page took the pointer').toEqual([]);

  const touch = await fingers(page);
  const [first, second] = [
    { id: 1, x: 10, y: 20 },
    { id: 2, x: 90, y: 60 },
  ];
  await touch('Start', first);
  await touch('End');
  expect((await next(page)).clicks).toMatchObject([{ x: 10, y: 20 }]);
  await touch('Start', first, second);
  expect((await next(page)).clicks).toMatchObject([
    { x: 10, y: 20 },
    { x: 90, y: 60 },
  ]);
  await touch('End', first);
  expect(await next(page)).toMatchObject({ held: ['dig'], clicks: [] });
  await touch('Cancel');
  expect(await next(page)).toMatchObject({ held: [], clicks: [] });
});

/** The style of the game's parent, and of the page. */
const LAYOUTS = {
  'bars at the sides': ['width:500px;height:150px'],
  'bars above and below': ['width:301px;height:400px'],
  scrolled: ['width:300px;height:150px;margin:1500px'],
  'borders and padding': ['width:300px;height:150px;border:9px solid;padding:13px'],
  scaled: ['width:300px;height:150px;margin:99px;transform:scale(1.5,.75)'],
  turned: ['width:300px;height:150px;margin:150px;rotate:90deg'],
  mirrored: ['width:300px;height:150px;margin:20px;scale:-1 1'],
  zoomed: ['width:300px;height:150px;zoom:1.5'],
  'right to left': ['width:500px;height:150px;direction:rtl'],
  'no height': ['width:300px'],
  'a flex row': ['width:300px;display:flex;align-items:center'],
  'styles for every element': [
    'width:400px;height:200px',
    '*{box-sizing:border-box}div{padding:7px;border:5px solid}canvas{max-width:50%;margin:9px;border:3px solid}',
  ],
};

/** Clicks two opposite corners of the picture, which the browser locates, and just outside a third. */
async function expectTrueCorners(page, name) {
  const places = await page.evaluate(async () => {
    app.field.scrollIntoView({ block: 'center', inline: 'center' });
    await kit.frames();
    return [
      [1, 2],
      [99, 98],
      [102, 50],
    ].map(([x, y]) => {
      const mark = app.field.appendChild(document.createElement('i'));
      mark.style.cssText = `position:absolute;left:${x}%;top:${y}%`;
      const { left, top } = mark.getBoundingClientRect();
      mark.remove();
      return [left, top];
    });
  });
  for (const [x, y] of places) await page.mouse.click(x, y);
  const { clicks } = await next(page);
  const near = (value) => expect.closeTo(value, -0.4);
  expect.soft(clicks, name).toMatchObject([
    { x: near(2), y: near(2) },
    { x: near(198), y: near(98) },
  ]);
}

async function expectTrueInEveryLayout(page) {
  await page.evaluate(start);
  for (const [name, [style, sheet = '']] of Object.entries(LAYOUTS)) {
    await page.evaluate(
      ([style, sheet]) => {
        app.field.parentNode.parentNode.style.cssText = style;
        document.adoptedStyleSheets = [new CSSStyleSheet()];
        document.adoptedStyleSheets[0].replaceSync(sheet);
      },
      [style, sheet],
    );
    await expectTrueCorners(page, name);
  }
}

test('clicks land within a game pixel whatever CSS is around the field', async ({ harness: page }) => {
  await expectTrueInEveryLayout(page);
  await page.evaluate(() => {
    document.adoptedStyleSheets = [];
    window.holder = app.field.parentNode.parentNode;
    kit.box(500, 300).attachShadow({ mode: 'open' }).append(holder);
  });
  await expectTrueCorners(page, 'in a shadow tree');
  await page.evaluate(() => holder.requestFullscreen());
  await expectTrueCorners(page, 'fullscreen');
  await page.evaluate(() => document.exitFullscreen());
  const devtools = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [1.25, 2]) {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width: 700,
      height: 500,
      deviceScaleFactor,
      mobile: false,
    });
    await expectTrueCorners(page, `pixel ratio ${deviceScaleFactor}`);
  }
});

test('Firefox: clicks land within a game pixel whatever CSS is around the field', async ({ firefox, server }) => {
  await firefox.goto(server.harness);
  await expectTrueInEveryLayout(firefox);
});

test('touch controls appear for a finger, hold actions and axes, and never click the game', async ({
  harness: page,
}) => {
  await page.evaluate(async () => {
    const stick = { actions: { left: 'left', right: 'right' }, axes: { x: 'lean' } };
    const rules = { size: { width: 400, height: 200 }, actions: ['left', 'right', 'jump'], axes: ['lean'] };
    window.app = await kit.start(rules, { views: [web.touchControls({ stick, buttons: { jump: 'Jump' } })] });
  });
  await expect(page.getByRole('button')).toBeHidden();
  const touch = await fingers(page);
  await touch('Start', { x: 200, y: 20 });
  await touch('End');
  await next(page);
  const stick = await page.locator('.skitter-stick').boundingBox();
  const button = await page.getByRole('button', { name: 'Jump' }).boundingBox();
  const thumb = { id: 1, x: stick.x + stick.width * 0.75, y: stick.y + stick.height / 2 };
  const jump = { id: 2, x: button.x + 30, y: button.y + 30 };
  const stray = { id: 3, x: stick.x + 20, y: thumb.y };

  await touch('Start', thumb, jump);
  expect(await next(page)).toMatchObject({ held: ['right', 'jump'], axes: { lean: 0.5 }, clicks: [] });
  await touch('Start', thumb, jump, stray);
  await touch('End', stray);
  expect
    .soft(await next(page), 'a second finger brushed the stick')
    .toMatchObject({ pressed: [], held: ['right', 'jump'] });
  await touch('Move', { ...thumb, x: 0 }, jump);
  expect(await next(page)).toMatchObject({ held: ['left', 'jump'], axes: { lean: -1 } });
  await touch('Cancel');
  expect(await next(page)).toMatchObject({ held: [], axes: { lean: 0 } });
  await page.getByRole('button').press('Enter');
  expect((await next(page)).pressed).toEqual(['jump']);
});

test('after a quiet spell, each change of input or camera reaches the rules and the recording', async ({ harness }) => {
  const { seen, replayed } = await harness.evaluate(async () => {
    const app = await kit.start({ actions: ['jump'], axes: ['lean'] });
    const { input, camera } = app;
    const changes = [
      () => input.press('jump'),
      () => input.hold('jump', true),
      () => input.tilt('lean', 0.5),
      () => input.tilt('lean', -1),
      () => (input.pointer = { x: 10, y: 20 }),
      () => (camera.y += 5),
      () => (input.pointer = null),
      () => input.hold('jump', false),
    ];
    const describe = ({ pressed, held, released, axes, pointer }) =>
      `${pressed}/${held}/${released} ${axes.lean} ${pointer?.y ?? 'off'}`;
    const seen = changes.map((change) => {
      change();
      return [1, 2, 3, 4].map(() => describe(kit.tick(app)));
    });
    const { step, world } = engine.createSimulation(app.simulation.game);
    return { seen, replayed: app.recording.frames.map((frame) => step(frame) && describe(world.input)) };
  });
  const spell = (first, rest = first) => [first, rest, rest, rest];
  expect(seen).toEqual([
    spell('jump/jump/jump 0 off', '// 0 off'),
    spell('jump/jump/ 0 off', '/jump/ 0 off'),
    spell('/jump/ 0.5 off'),
    spell('/jump/ -1 off'),
    spell('/jump/ -1 20'),
    spell('/jump/ -1 25'),
    spell('/jump/ -1 off'),
    spell('//jump -1 off', '// -1 off'),
  ]);
  expect(replayed).toEqual(seen.flat());
});

test('the touch stick and clicks are true in a turned and zoomed element, also without currentCSSZoom', async ({
  harness: page,
}) => {
  await page.evaluate(async () => {
    delete Element.prototype.currentCSSZoom;
    const element = kit.box(200, 200, 'zoom:2;rotate:90deg');
    const views = [web.touchControls({ stick: { axes: { x: 'x', y: 'y' } } })];
    window.app = await kit.start({ size: { width: 200, height: 200 }, axes: ['x', 'y'] }, { element, views });
  });
  const touch = await fingers(page);
  await touch('Start', { x: 380, y: 360 });
  await touch('End');
  expect((await next(page)).clicks).toMatchObject([{ x: 180, y: 10 }]);
  const { x, y, width, height } = await page.locator('.skitter-stick').boundingBox();
  await touch('Start', { x: x + width / 2, y: y + height * 0.75 });
  expect((await next(page)).axes).toEqual({ x: expect.closeTo(0.5, 1), y: expect.closeTo(0, 1) });
});

test('the wheel presses its action, and scrolls the page only in a direction that is not bound', async ({
  harness: page,
}) => {
  await page.evaluate(async () => {
    window.app = await kit.start({ actions: ['next'] }, { bindings: { next: ['WheelDown'] } });
    window.kept = [];
    addEventListener('wheel', ({ defaultPrevented }) => kept.push(defaultPrevented));
  });
  await page.mouse.move(20, 20);
  for (const deltaY of [100, -100]) await page.mouse.wheel(0, deltaY);
  await expect.poll(() => page.evaluate(() => kept)).toEqual([true, false]);
  expect(await next(page)).toMatchObject({ pressed: ['next'], released: ['next'] });
});
